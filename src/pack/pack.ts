import path from "node:path";
import type { SerializeOptions } from "../options.ts";
import { settle } from "../options.ts";
import type { SerializeResult } from "../result.ts";
import { serialize } from "../serialize/serialize.ts";
import { type Content, textContent, toArchive } from "./archive.ts";
import { writingTo } from "./atomic.ts";
import { contentReader } from "./contents.ts";
import { isWithin, realPathOf } from "./disk.ts";
import { checkFolder, RECEIPT, writeFolder } from "./folder.ts";
import { gather, type Gathered, listIncluded, type Task } from "./gather.ts";
import { layOut, type Slot } from "./layout.ts";
import { checkOptions, type PackOptions, type PackResult } from "./options.ts";
import { type Mirror, Placement, widerMirror } from "./placement.ts";
import { expandScopes, findProject } from "./project.ts";
import { isInstalled } from "./trace.ts";

interface Draft extends Gathered {
  serialized: SerializeResult;
  placement: Placement;
}

export async function pack(value: unknown, options: PackOptions): Promise<PackResult> {
  checkOptions(options);
  const { out: givenOut, include = [], exclude = [], onProgress, ...rest } = options;
  const settings = settle({ ...rest, exportName: rest.exportName ?? "handler", sourceMap: rest.sourceMap ?? true });
  const { format, signal } = settings;
  const out = realPathOf(path.resolve(givenOut));
  const isZip = /\.zip$/i.test(givenOut);
  if (!isZip) await checkFolder(out);
  const project = findProject(settings.resolveFrom);
  const task: Task = { project, out, format, included: listIncluded(include, out), exclude, signal };
  const external = [...settings.external, ...expandScopes(project, exclude)];
  const main = format === "esm" ? "index.mjs" : "index.cjs";

  const draftWith = async (mirror: Mirror): Promise<Draft> => {
    const placement = new Placement(project, mirror, exclude);
    onProgress?.("serializing");
    const serialized = await serialize(value, {
      ...settings,
      external,
      locate: placement.locate,
    } satisfies SerializeOptions);
    onProgress?.("tracing files");
    return { serialized, placement, ...(await gather(serialized, placement, task)) };
  };
  let draft = await draftWith({ base: project.root, prefix: "" });
  // Only the trace shows whether the program's files fit at the top, and the module already holds their places.
  const own = ownPaths(draft);
  const reserved = [main, `${main}.map`, RECEIPT].map((name) => path.join(project.root, name));
  if (own.some((file) => !isWithin(project.root, file) || reserved.includes(file)))
    draft = await draftWith(widerMirror(project.root, own));

  const { serialized, placement, wanted, traced } = draft;
  const slots = [...layOut(wanted, traced, placement), ...includedAtTop(task, reserved)];
  const read = contentReader(traced, new Set(wanted.files));
  const files = await writingTo(out, async () => slots.map((slot): [string, Content] => [slot.place, read(slot)]));
  const folders = draft.folders.flatMap((folder) => placement.locate(folder) ?? []).filter((name) => name !== ".");
  const archive = toArchive([...moduleFiles(main, serialized), ...files], folders);

  onProgress?.(isZip ? "compressing" : "writing");
  signal?.throwIfAborted();
  const { size, hash } = isZip
    ? await (await import("./zip.ts")).writeZip(out, archive)
    : await writeFolder(out, archive);
  return {
    out: path.resolve(givenOut),
    files: archive.files.map(([name, { data }]) => ({ path: name, size: data.length })),
    size,
    sha256: hash.toString("hex"),
    sha256Base64: hash.toString("base64"),
    imports: serialized.imports,
    get captures() {
      return serialized.captures;
    },
  };
}

/** The program's own files and folders that need a place in the output. */
function ownPaths({ serialized, placement, wanted, traced, folders }: Draft): string[] {
  const places = serialized.located
    .flatMap(({ file }) => placement.recognise(file) ?? [])
    .map((file) => path.dirname(file));
  const byName = traced.edges.flatMap(({ via }) => (via && !isInstalled(via.directory) ? [via.directory] : []));
  const byPath = traced.files.filter((file) => !byName.some((directory) => isWithin(directory, file)));
  return [...places, ...folders, ...wanted.files, ...byPath].filter((file) => !isInstalled(file + path.sep));
}

/** Included files are also for the platform and for paths from the working folder, wherever the mirror stands. */
function includedAtTop({ project: { root }, included }: Task, reserved: readonly string[]): Slot[] {
  return included
    .filter((file) => isWithin(root, file) && !isInstalled(file) && !reserved.includes(file))
    .map((file) => ({ file, place: path.relative(root, file).replaceAll(path.sep, "/") }));
}

function moduleFiles(main: string, { text, map }: SerializeResult): [string, Content][] {
  if (map === undefined) return [[main, textContent(text)]];
  return [
    [main, textContent(`${text}//# sourceMappingURL=${main}.map\n`)],
    [`${main}.map`, textContent(map)],
  ];
}
