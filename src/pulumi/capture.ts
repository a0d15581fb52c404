// Runs `serialize` or `pack` under Pulumi's rules.
import { SerializeError, type SerializeOptions } from "../index.ts";
import { configFor, NO_CONFIG } from "./config.ts";
import { deploymentOnlyPackages } from "./marks.ts";
import { type CaptureArgs, Rules, SECRET_HINT } from "./rules.ts";
import { loadSdk } from "./sdk.ts";

/** Writes the module and gives its text. It may be called again, and the last call counts. */
type Write = (value: object, options: SerializeOptions) => Promise<string>;

export interface Captured {
  text: string;
  containsSecrets: boolean;
}

export async function capture(func: Function, args: CaptureArgs, format: "esm" | "cjs", write: Write): Promise<Captured> {
  if (typeof func !== "function") throw new SerializeError("invalid-option", "the value must be a function", "");
  const options: SerializeOptions = { format, inline: deploymentOnlyPackages(), promiseTimeout: Infinity };

  const attempt = async (rules: Rules): Promise<Captured> => {
    try {
      const text = await write(rules.root, { ...options, replace: rules.replace });
      return { text, containsSecrets: rules.containsSecrets || options.allowSecrets === true };
    } catch (error) {
      if (!(error instanceof SerializeError)) throw error;
      if (error.code !== "secret" || !args.allowSecrets || options.allowSecrets) throw forPulumi(error, args.logResource);
      // It holds a secret of the environment, which only a refusal reveals.
      options.allowSecrets = true;
      return attempt(rules);
    }
  };

  const rules = new Rules(func, args, NO_CONFIG);
  const captured = await attempt(rules);
  if (!rules.readsConfig) return captured;
  return attempt(new Rules(func, args, configFor(captured.text, format === "esm" ? "module" : "script")));
}

/** Adds the fields by which Pulumi knows a `ResourceError`, so that it logs the message against the resource. */
function forPulumi(error: SerializeError, resource: object | undefined): SerializeError {
  const isSecret = error.code === "forbidden" && error.hint.endsWith(SECRET_HINT);
  const problem = "Secret outputs cannot be captured by a closure.";
  const reported = isSecret ? new SerializeError("secret", problem, error.hint, error.path) : error;
  return Object.assign(reported, new (loadSdk().ResourceError)("", resource, true));
}
