import path from "node:path";
import * as vscode from "vscode";
import type { Server } from "./server";

export const SCHEME = "costlint";

/** The ending of each view's title, which also gives it its colours. */
export const VIEWS = { render: "rendered.sql", renderIncremental: "incremental.sql", explain: "plan.txt" };

/** Read-only texts beside a model. A view's URI names its request and its model. */
export class Views implements vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly server: Server) {}

  provideTextDocumentContent(view: vscode.Uri): Promise<string> {
    return this.server.text(`costlint/${view.fragment}`, vscode.Uri.parse(view.query));
  }

  /** A menu gives the model as a URI, a code lens as a string, and the command palette not at all. */
  async show(request: string, ending: string, given?: vscode.Uri | string): Promise<void> {
    const model =
      typeof given === "string" ? vscode.Uri.parse(given) : (given ?? vscode.window.activeTextEditor?.document.uri);
    if (model === undefined) {
      void vscode.window.showInformationMessage("Open a model first.");
      return;
    }
    const view = vscode.Uri.from({
      scheme: SCHEME,
      path: `/${path.posix.parse(model.path).name}.${ending}`,
      query: model.toString(),
      fragment: request,
    });
    this.changed.fire(view);
    await vscode.window.showTextDocument(view, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  }

  refresh(): void {
    for (const document of vscode.workspace.textDocuments) {
      if (document.uri.scheme === SCHEME) {
        this.changed.fire(document.uri);
      }
    }
  }
}
