// Runs `serialize` or `pack` under Pulumi's rules.
import { setImmediate } from "node:timers/promises";
import { SerializeError, type SerializeOptions } from "../index.ts";
import { type ConfigPart, configFor, NO_CONFIG } from "./config.ts";
import { sortModules } from "./modules.ts";
import { type CaptureArgs, Rules, SECRET_HINT } from "./rules.ts";
import { loadSdk } from "./sdk.ts";

/** Where the function goes. */
export interface Destination {
  /** Whether the output may `require` the SDK. */
  hasSdk: boolean;
  /** Writes a CommonJS or ES module and gives its text. It may be called again, and the last call counts. */
  write(value: object, options: SerializeOptions): Promise<string>;
}

/** The module that was written last. */
export interface Captured {
  text: string;
  containsSecrets: boolean;
}

/** Writes the function to its destination, again where it turns out to need configuration or secrets. */
export async function capture(func: Function, args: CaptureArgs, destination: Destination): Promise<Captured> {
  if (typeof func !== "function") throw new SerializeError("invalid-option", "the value must be a function", "");
  // Pulumi reads variables after the caller's code has run on, so a callback may use a resource that is declared below it.
  await setImmediate();
  const { deploymentOnly, insideSdk } = sortModules();
  const options: SerializeOptions = { inline: deploymentOnly, promiseTimeout: Infinity };
  const rulesWith = (config: ConfigPart): Rules =>
    new Rules(func, args, config, destination.hasSdk ? insideSdk : new Map());

  const attempt = async (rules: Rules): Promise<Captured> => {
    try {
      const text = await destination.write(rules.root, { ...options, replace: rules.replace });
      return { text, containsSecrets: rules.containsSecrets || options.allowSecrets === true };
    } catch (error) {
      if (!(error instanceof SerializeError)) throw error;
      if (error.code !== "secret" || !args.allowSecrets || options.allowSecrets)
        throw forPulumi(error, args.logResource);
      // It holds a secret of the environment, which only a refusal reveals.
      options.allowSecrets = true;
      return attempt(rules);
    }
  };

  // Which configuration the function can ask for shows only once all of its code is known.
  const rules = rulesWith(NO_CONFIG);
  const captured = await attempt(rules);
  if (!rules.readsConfig) return captured;
  return attempt(rulesWith(configFor(captured.text, rules.held, args.allowSecrets === true)));
}

/** Adds the fields by which Pulumi knows a `ResourceError`, so that it logs the message against the resource. */
function forPulumi(error: SerializeError, resource: object | undefined): SerializeError {
  const isSecret = error.code === "forbidden" && error.hint.endsWith(SECRET_HINT);
  const problem = "Secret outputs cannot be captured by a closure.";
  const reported = isSecret ? new SerializeError("secret", problem, error.hint, error.path) : error;
  return Object.assign(reported, new (loadSdk().ResourceError)("", resource, true));
}
