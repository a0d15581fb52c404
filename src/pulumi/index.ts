export type { CaptureArgs } from "./rules.ts";
export { type SerializedFunction, serializeFunction, type SerializeFunctionArgs } from "./serialize-function.ts";
