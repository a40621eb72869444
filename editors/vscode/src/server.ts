import path from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { locate, serverArguments } from "./locate";

/** By name and not by language, since each dbt extension gives these files a language of its own. */
const FILES = ["**/*.{sql,SQL,yml,yaml,py,csv}", "**/*.sql.{j2,jinja,jinja2}"];
const GENERATED = "**/{dbt_packages,dbt_modules,node_modules,site-packages,target}/**";

/** The language server of this window. Starts and stops take turns. */
export class Server {
  private readonly log = vscode.window.createOutputChannel("costlint", { log: true });
  private client: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

  constructor(private readonly bundled: string) {}

  async restart(): Promise<void> {
    this.client = this.stop()
      .then(() => this.start())
      .catch((failure: unknown) => {
        void this.report(failure);
        return undefined;
      });
    await this.client;
  }

  async stop(): Promise<void> {
    const client = await this.client;
    await client?.dispose().catch((failure: unknown) => this.log.warn(String(failure)));
  }

  /** Asks for one of the texts that are shown beside a model. */
  async text(method: string, model: vscode.Uri): Promise<string> {
    const client = await this.client;
    return client === undefined
      ? "-- costlint is not running."
      : client.sendRequest<string>(method, { uri: client.code2ProtocolConverter.asUri(model) });
  }

  private async start(): Promise<LanguageClient> {
    const settings = vscode.workspace.getConfiguration("costlint");
    const trusted = vscode.workspace.isTrusted;
    const { command, args } = await locate({
      configured: settings.get("path", ""),
      trustedFolders: trusted ? await folders() : [],
      bundled: this.bundled,
      env: process.env,
    });
    this.log.info(`Starting ${[command, ...args].join(" ")}`);
    const client = new LanguageClient(
      "costlint",
      { command, args: [...args, ...serverArguments(settings.get<string[]>("ruleJars", []))] },
      {
        documentSelector: FILES.map((pattern) => ({ scheme: "file", pattern })),
        initializationOptions: { trusted },
        outputChannel: this.log,
      },
    );
    await client.start();
    return client;
  }

  private async report(failure: unknown): Promise<void> {
    const message = failure instanceof Error ? failure.message : String(failure);
    this.log.error(message);
    if (await vscode.window.showErrorMessage(message, "Open Settings")) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "costlint");
    }
  }
}

async function folders(): Promise<string[]> {
  const projects = await vscode.workspace.findFiles("**/dbt_project.yml", GENERATED);
  return [
    ...(vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath),
    ...projects.map((project) => path.dirname(project.fsPath)).sort(),
  ];
}
