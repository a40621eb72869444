// Bundles the extension, and with it this checkout's server.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { build } from "esbuild";

execFileSync("../../bin/costlint", ["--version"], { stdio: "inherit" });
cpSync("../../target/launcher/costlint.jar", "dist/server/costlint.jar");
cpSync("../../bin/jvm.options", "dist/server/jvm.options");
cpSync("../../LICENSE", "dist/LICENSE");
await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
});
