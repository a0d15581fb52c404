import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pack, type PackedFile, type PackOptions } from "../index.ts";
import { capture } from "./capture.ts";
import type { CaptureArgs } from "./rules.ts";
import { type AssetArchive, loadSdk } from "./sdk.ts";

/** Options of `codeArchive`. */
export interface CodeArchiveArgs extends CaptureArgs, Pick<PackOptions, "exportName" | "include" | "exclude"> {}

/**
 * Packs a function under Pulumi's rules of capture, as the `code` of a cloud function whose handler is
 * `index.handler`. The files stay in a temporary folder until the program exits.
 *
 * @throws {SerializeError} naming the variable, where a value cannot be restored or is a secret that is not allowed.
 */
export async function codeArchive(func: Function, args: CodeArchiveArgs = {}): Promise<AssetArchive> {
  const { AssetArchive, FileArchive, FileAsset } = loadSdk().asset;
  const { exportName, include, exclude } = args;
  const out = temporaryFolder();
  let files: PackedFile[] = [];
  await capture(func, args, {
    hasSdk: false,
    async write(value, options) {
      ({ files } = await pack(value, { ...options, out, exportName, include, exclude }));
      return readFileSync(path.join(out, "index.mjs"), "utf8");
    },
  });
  // One entry for each top-level name keeps the stack's state small.
  const assets = files.map((file): [string, object] => {
    const name = file.path.split("/")[0]!;
    return [name, new (name === file.path ? FileAsset : FileArchive)(path.join(out, name))];
  });
  return new AssetArchive(Object.fromEntries(assets));
}

let parent: string | undefined;

/** The engine reads an archive's files while the program waits for the resource, so they can go when it exits. */
function temporaryFolder(): string {
  if (parent === undefined) {
    const created = (parent = mkdtempSync(path.join(tmpdir(), "closurepack-")));
    process.once("exit", () => rmSync(created, { recursive: true, force: true }));
  }
  return mkdtempSync(path.join(parent, "code-"));
}
