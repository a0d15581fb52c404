import { serialize } from "../index.ts";
import { capture } from "./capture.ts";
import type { CaptureArgs } from "./rules.ts";

/** Options of `serializeFunction`. */
export interface SerializeFunctionArgs extends CaptureArgs {
  /** The name under which the module exports the function. Default: `"handler"`. */
  exportName?: string;
}

/** What `serializeFunction` gives. */
export interface SerializedFunction {
  /** A CommonJS module that loads synchronously. */
  text: string;
  /** The name of its export. */
  exportName: string;
  /** Whether the text holds a secret, and so has to be treated as one. */
  containsSecrets: boolean;
}

/**
 * Takes the place of `pulumi.runtime.serializeFunction`. Captured Outputs are awaited, and have `get()` at run time.
 *
 * @throws {SerializeError} naming the variable, where a value cannot be restored or is a secret that is not allowed.
 */
export async function serializeFunction(func: Function, args: SerializeFunctionArgs = {}): Promise<SerializedFunction> {
  const exportName = args.exportName || "handler";
  const { text, containsSecrets } = await capture(func, args, {
    hasSdk: true,
    write: async (value, options) => (await serialize(value, { ...options, format: "cjs", exportName })).text,
  });
  return { text, exportName, containsSecrets };
}
