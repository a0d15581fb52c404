import path from "node:path";
import { packageOf } from "../core.ts";
import { SerializeError } from "../errors.ts";
import { type Settings, settle } from "../options.ts";
import { isTemporary } from "./atomic.ts";
import { filesBelow, statOf } from "./disk.ts";
import { realPathOf } from "../real-path.ts";
import { RECEIPT } from "./folder.ts";
import { checkOptions, type PackOptions } from "./options.ts";
import { expandScopes, findProject, type Project } from "./project.ts";

/** One call of `pack`: its options, checked and worked out. */
export interface Task {
  /** What to pass to `serialize`. */
  settings: Settings;
  project: Project;
  /** The real path of the output. */
  out: string;
  isZip: boolean;
  /** The name of the serialized module. */
  main: string;
  /** The paths in the project whose place the output's own files take. */
  reserved: string[];
  /** The files that `include` adds. */
  included: string[];
  exclude: readonly string[];
  onProgress: PackOptions["onProgress"];
}

/** Checks the options, and finds the project and the included files. */
export function toTask(options: PackOptions): Task {
  checkOptions(options);
  const {
    out: given,
    include = [],
    exclude = [],
    onProgress,
    exportName = "handler",
    sourceMap = true,
    ...rest
  } = options;
  const settings = settle({ ...rest, exportName, sourceMap });
  const project = findProject(settings.resolveFrom);
  const out = realPathOf(given);
  const main = settings.format === "esm" ? "index.mjs" : "index.cjs";
  return {
    settings: { ...settings, external: [...settings.external, ...expandScopes(project, exclude)] },
    project,
    out,
    isZip: /\.zip$/i.test(given),
    main,
    reserved: [main, `${main}.map`, RECEIPT].map((name) => path.join(project.root, name)),
    included: include.flatMap((name) => filesNamed(name, out)),
    exclude,
    onProgress,
  };
}

function filesNamed(name: string, out: string): string[] {
  const given = path.resolve(name);
  // A symlink in the project keeps its own name.
  const file = packageOf(given) ? realPathOf(given) : path.join(realPathOf(path.dirname(given)), path.basename(given));
  const refuse = (reason: string): never => {
    throw new SerializeError("output", `cannot include ${name}: ${reason}`, "");
  };
  if (file === out) refuse("it is the output");
  const stats = statOf(file);
  if (stats?.isFile()) return [file];
  if (!stats?.isDirectory()) refuse("there is no such file or folder");
  return filesBelow(
    file,
    (each) => each !== out && !isTemporary(each) && !["node_modules", ".git"].includes(path.basename(each)),
  );
}
