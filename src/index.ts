export { type ErrorCode, type PathStep, SerializeError } from "./errors.ts";
export type { Directive, ReplaceHook, ReplaceTools, SerializeOptions } from "./options.ts";
export { pack, type PackedFile, type PackOptions, type PackResult } from "./pack/index.ts";
export type { Capture, Import, LocatedFile, SerializeResult } from "./result.ts";
export { serialize } from "./serialize/serialize.ts";
