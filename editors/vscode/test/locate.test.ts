import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { locate, type Surroundings, serverArguments } from "../src/locate";

const root = mkdtempSync(path.join(tmpdir(), "costlint-locate-"));
after(() => rmSync(root, { recursive: true }));

function program(relative: string): string {
  const file = path.join(root, relative);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, "", { mode: 0o755 });
  return file;
}

const inProject = program("shop/.venv/bin/costlint");
const onPath = program("tools/costlint");
const java = program("jdk/bin/java");
const usual: Surroundings = {
  configured: "",
  trustedFolders: [path.join(root, "shop")],
  bundled: "/extension",
  env: { PATH: path.dirname(onPath), JAVA_HOME: path.join(root, "jdk") },
};

test("the project's own version comes first, then PATH, then the bundled jar", async () => {
  assert.equal((await locate(usual)).command, inProject);
  assert.equal((await locate({ ...usual, trustedFolders: [] })).command, onPath);
  assert.deepEqual(await locate({ ...usual, trustedFolders: [], env: { JAVA_HOME: usual.env.JAVA_HOME } }), {
    command: java,
    args: ["@/extension/jvm.options", "-jar", "/extension/costlint.jar"],
  });
});

test("the setting may be a name, an absolute path or, with trust, a path in the workspace", async () => {
  assert.equal((await locate({ ...usual, configured: "costlint" })).command, onPath);
  assert.equal((await locate({ ...usual, configured: onPath })).command, onPath);
  const configured = ".venv/bin/costlint";
  assert.equal((await locate({ ...usual, configured })).command, inProject);
  await assert.rejects(locate({ ...usual, configured, trustedFolders: [] }), /Correct the setting/);
});

test("with nothing to run, the error says what to install", async () => {
  await assert.rejects(locate({ ...usual, trustedFolders: [], env: {} }), /Install Java 17/);
});

test("rule jars are never looked for in the workspace", () => {
  assert.deepEqual(serverArguments(["/opt/rules.jar"]), ["lsp", "--rule-jar", "/opt/rules.jar"]);
  assert.throws(() => serverArguments(["rules.jar"]), /absolute path/);
});
