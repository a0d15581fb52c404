import { SerializeError } from "../errors.ts";
import type { SerializeOptions } from "../options.ts";
import type { Capture, Import } from "../result.ts";

/** Options of `pack`. Those of `serialize` apply too. */
export interface PackOptions extends Omit<SerializeOptions, "locate"> {
  /** Where to write: a file whose name ends in `.zip`, or else a folder. */
  out: string;
  /** The name under which the module exports the value. Default: `"handler"`. */
  exportName?: string;
  /** Also write a source map beside the module. Default: `true`. */
  sourceMap?: boolean;
  /** Files and folders to add, relative to the working folder. Each keeps its path within the project. */
  include?: readonly string[];
  /** Packages that the platform supplies, by name or as `@scope/*`. They are imported, and left out of the output. */
  exclude?: readonly string[];
  /** Called as each stage begins, with a few words that describe it. */
  onProgress?: (stage: string) => void;
}

/** A file of the output. */
export interface PackedFile {
  /** Its path within the output, with forward slashes. */
  path: string;
  /** Its size in bytes, uncompressed. */
  size: number;
}

/** What `pack` gives. */
export interface PackResult {
  /** The absolute path of the zip or folder. */
  out: string;
  /** Every file, sorted by path. */
  files: PackedFile[];
  /** The bytes of the zip, or of all the folder's files. */
  size: number;
  /** In hex, the SHA-256 of the zip, or of the folder's paths, modes and contents. */
  sha256: string;
  /** The same hash in Base64, as in Lambda's `CodeSha256` and Terraform's `source_code_hash`. */
  sha256Base64: string;
  /** The packages and Node modules that the module loads. */
  imports: Import[];
  /** What was copied into the module, and why. */
  readonly captures: Capture[];
}

const isName = (value: unknown): boolean => typeof value === "string" && value !== "" && !value.includes("\0");
const isList = (value: unknown): boolean => value === undefined || (Array.isArray(value) && value.every(isName));

/** Checks the options that are `pack`'s own. `serialize` checks the rest. */
export function checkOptions(options: PackOptions): void {
  const expect = (holds: boolean, problem: string): void => {
    if (!holds) throw new SerializeError("invalid-option", problem, "");
  };
  expect(isName(options?.out), "the option out must be the path of a .zip file or a folder");
  expect(isList(options.include), "the option include must be an array of paths");
  expect(isList(options.exclude), "the option exclude must be an array of package names");
  expect(["undefined", "function"].includes(typeof options.onProgress), "the option onProgress must be a function");
  expect((options as SerializeOptions).locate === undefined, "pack takes no locate option: it places files itself");
}
