import * as vscode from "vscode";
import { Server } from "./server";
import { SCHEME, VIEWS, Views } from "./views";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = new Server(context.asAbsolutePath("dist/server"));
  const views = new Views(server);
  running = server;
  context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, views),
    vscode.workspace.onDidSaveTextDocument(() => views.refresh()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration("costlint")) {
        await server.restart();
      }
    }),
    vscode.commands.registerCommand("costlint.restart", () => server.restart()),
    ...Object.entries(VIEWS).map(([request, ending]) =>
      vscode.commands.registerCommand(`costlint.${request}`, (model?: vscode.Uri | string) =>
        views.show(request, ending, model),
      ),
    ),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
