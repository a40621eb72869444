import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { chromium, type Page } from "playwright-core";
import which from "which";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "editor.fontSize": 15,
  // Keys must give exactly the text that a test types.
  "editor.autoClosingBrackets": "never",
  "editor.autoClosingQuotes": "never",
  "editor.autoIndent": "none",
  "editor.quickSuggestions": false,
  "editor.suggestOnTriggerCharacters": false,
};

/** Opens a copy of a project in VS Code, served on loopback with the packaged extension, until the test ends. */
export async function openWorkbench(test: TestContext, project: string, files: Record<string, string>): Promise<Page> {
  const scratch = mkdtempSync(path.join(tmpdir(), "costlint-vscode-"));
  const folder = path.join(scratch, path.basename(project));
  cpSync(project, folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  mkdirSync(path.join(scratch, "data/User"), { recursive: true });
  writeFileSync(path.join(scratch, "data/User/settings.json"), JSON.stringify(SETTINGS));

  const env = { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: scratch };
  const own = ["config.yaml", "data", "extensions"].map((name) => path.join(scratch, name));
  const places = [`--config=${own[0]}`, `--user-data-dir=${own[1]}`, `--extensions-dir=${own[2]}`];
  execFileSync("code-server", [...places, "--install-extension", "costlint.vsix"], { env });
  const disabled = ["telemetry", "update-check", "workspace-trust", "proxy"].map((name) => `--disable-${name}`);
  // In a group of its own, so that its extension host and the language server end with it.
  const server = spawn("code-server", [...places, "--bind-addr=127.0.0.1:0", "--auth=none", ...disabled], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  test.after(async () => {
    if (server.pid !== undefined && server.exitCode === null) {
      process.kill(-server.pid, "SIGKILL");
    }
    await ended;
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  });
  const address = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).on("line", (line) => {
      const found = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (found !== undefined) {
        resolve(found);
      }
    });
    ended.then(() => reject(new Error("code-server ended before it listened")), reject);
  });

  const browser = await chromium.launch({
    executablePath: await which("chromium"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-quic"],
  });
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  page.setDefaultTimeout(120_000);
  await page.route(
    (url) => url.origin !== address,
    (route) => route.abort(),
  );
  await page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
  return page;
}

/** Runs a command of the palette by its whole title. */
export async function runCommand(page: Page, title: string): Promise<void> {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list .label-name").getByText(title, { exact: true }).first().click();
}
