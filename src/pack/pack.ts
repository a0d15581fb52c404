import path from "node:path";
import { pathInside } from "../core.ts";
import type { SerializeResult } from "../result.ts";
import { type Archive, type Content, textContent, toArchive } from "./archive.ts";
import { recover, reportingFailure } from "./atomic.ts";
import { checkRelativeLoads, checkSecrets } from "./checks.ts";
import { contentReader } from "./contents.ts";
import { isInstalled, isWithin } from "./disk.ts";
import { draft } from "./draft.ts";
import { checkFolder, writeFolder } from "./folder.ts";
import { layOut, type Slot } from "./layout.ts";
import type { PackOptions, PackResult } from "./options.ts";
import { HOLDER } from "./shared.ts";
import { type Task, toTask } from "./task.ts";
import { writeZip } from "./zip.ts";

const READ = "read a file to pack";

/** The work behind the public `pack`, which loads this file on first use. */
export async function pack(value: unknown, options: PackOptions): Promise<PackResult> {
  const task = await reportingFailure(READ, () => toTask(options));
  const { out, isZip } = task;
  await reportingFailure(`write ${out}`, () => {
    recover(out);
    if (!isZip) checkFolder(out);
  });
  const [archive, serialized] = await reportingFailure(READ, () => assemble(value, task));
  task.onProgress?.(isZip ? "compressing" : "writing");
  task.settings.signal?.throwIfAborted();
  const write = isZip ? writeZip : writeFolder;
  const { size, hash } = await write(out, archive);
  return {
    out: path.resolve(options.out),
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

async function assemble(value: unknown, task: Task): Promise<[Archive, SerializeResult]> {
  const drafted = await draft(value, task);
  const { serialized, placement, wanted, traced, folders, shared } = drafted;
  const slots = layOut(wanted, traced, placement);
  checkRelativeLoads(traced.edges, slots);
  const read = contentReader(drafted, task.included);
  const contents = [...slots, ...includedAtTop(task)].map((slot): [Slot, Content] => [slot, read(slot)]);
  checkSecrets(contents, task.settings.allowSecrets);
  const archive = toArchive(
    [
      ...moduleFiles(task.main, serialized),
      ...(shared.length > 0 ? [[HOLDER.place, textContent(HOLDER.text)] satisfies [string, Content]] : []),
      ...contents.map(([{ place }, content]): [string, Content] => [place, content]),
    ],
    folders.map((folder) => placement.placeOf(folder)).filter((place) => place !== "."),
  );
  return [archive, serialized];
}

/** Included files are also for the platform, and for paths from the working folder, wherever the mirror stands. */
function includedAtTop({ project: { root }, included, reserved }: Task): Slot[] {
  return included
    .filter((file) => isWithin(root, file) && !isInstalled(file) && !reserved.includes(file))
    .map((file) => ({ file, place: pathInside(root, file) }));
}

function moduleFiles(main: string, { text, map }: SerializeResult): [string, Content][] {
  if (map === undefined) return [[main, textContent(text)]];
  return [
    [main, textContent(`${text}//# sourceMappingURL=${main}.map\n`)],
    [`${main}.map`, textContent(map)],
  ];
}
