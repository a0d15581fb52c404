import type { PackOptions, PackResult } from "./options.ts";

export type { PackedFile, PackOptions, PackResult } from "./options.ts";

/**
 * Serializes a value, and writes it with the files that it needs to a zip or a folder that runs on its own.
 * The same program gives the same bytes. A run that fails leaves the previous output as it was.
 *
 * @throws {SerializeError} where a value cannot be restored, or with the code `output` where it cannot be written.
 */
export async function pack(value: unknown, options: PackOptions): Promise<PackResult> {
  return (await import("./pack.ts")).pack(value, options);
}
