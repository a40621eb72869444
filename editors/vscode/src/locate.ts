import path from "node:path";
import which from "which";

export interface Surroundings {
  /** The `costlint.path` setting. */
  configured: string;
  /** The workspace's folders and its dbt projects. Empty where the workspace is not trusted. */
  trustedFolders: string[];
  /** The folder of the jar that came with the extension. */
  bundled: string;
  env: NodeJS.ProcessEnv;
}

export interface Program {
  command: string;
  args: string[];
}

const VIRTUAL_ENVIRONMENTS = [".venv", "venv", "env", ".env", "dbt-env"];
const SCRIPTS = process.platform === "win32" ? "Scripts" : "bin";

/** Finds the server, preferring the version that the project pins. The error says what to do. */
export async function locate({ configured, trustedFolders, bundled, env }: Surroundings): Promise<Program> {
  // A relative entry would be looked up in the workspace.
  const onPath = (env.PATH ?? "").split(path.delimiter).filter(path.isAbsolute);
  if (configured !== "") {
    const isName = configured === path.basename(configured);
    const command = await find(configured, isName ? onPath : path.isAbsolute(configured) ? [""] : trustedFolders);
    if (command === undefined) {
      throw new Error(`costlint.path is "${configured}", which is not a program. Correct the setting or remove it.`);
    }
    return { command, args: [] };
  }
  const environments = trustedFolders.flatMap((folder) =>
    VIRTUAL_ENVIRONMENTS.map((name) => path.join(folder, name, SCRIPTS)),
  );
  const installed = await find("costlint", [...environments, ...onPath]);
  if (installed !== undefined) {
    return { command: installed, args: [] };
  }
  const java = await find("java", env.JAVA_HOME ? [path.join(env.JAVA_HOME, "bin"), ...onPath] : onPath);
  if (java === undefined) {
    throw new Error(
      "costlint was not found, nor Java to run the bundled copy. Install Java 17 or newer, or install costlint " +
        "in the project's virtual environment or on PATH, and run “costlint: Restart Server”.",
    );
  }
  return {
    command: java,
    args: [`@${path.join(bundled, "jvm.options")}`, "-jar", path.join(bundled, "costlint.jar")],
  };
}

async function find(name: string, folders: string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const found = await which(path.resolve(folder, name), { nothrow: true });
    if (found !== null) {
      return found;
    }
  }
  return undefined;
}

/** Returns the arguments that start the server. A relative jar would be loaded from the workspace, so it is refused. */
export function serverArguments(ruleJars: string[]): string[] {
  const relative = ruleJars.find((jar) => !path.isAbsolute(jar));
  if (relative !== undefined) {
    throw new Error(`costlint.ruleJars has "${relative}". Give each jar by its absolute path.`);
  }
  return ["lsp", ...ruleJars.flatMap((jar) => ["--rule-jar", jar])];
}
