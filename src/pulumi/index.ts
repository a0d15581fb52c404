export type { CaptureArgs } from "./rules.ts";
export { type SerializedFunction, serializeFunction, type SerializeFunctionArgs } from "./serialize-function.ts";
export type { AssetArchive } from "./sdk.ts";
export { codeArchive, type CodeArchiveArgs } from "./code-archive.ts";
