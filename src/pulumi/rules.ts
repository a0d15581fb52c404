// Pulumi's rules of capture, as a `replace` hook.
import { append } from "../collections.ts";
import { isObject, secretFinder } from "../core.ts";
import type { ReplaceTools } from "../index.ts";
import { type ConfigPart, isConfig, isConfigLookup, isSecretWrapper, secretTexts } from "./config.ts";
import type { Held } from "./config-reads.ts";
import { isMarked, member } from "./marks.ts";
import { detachFromClass, findStaticUse, hasUncapturedClass } from "./resources.ts";
import { loaderOf, standIns } from "./stand-ins.ts";

/** The options that decide what is captured. They mean what they mean in Pulumi's `serializeFunction`. */
export interface CaptureArgs {
  /** Asked about captured values. One for which it gives false becomes `undefined`. */
  // oxlint-disable-next-line no-explicit-any -- Pulumi's own signature
  serialize?: (value: any) => boolean;
  /** Call the function once at load, and export its result. Default: `false`. */
  isFactoryFunction?: boolean;
  /** Let secrets into the output. Default: `false`. */
  allowSecrets?: boolean;
  /** The resource that Pulumi reports an error against. */
  logResource?: object;
}

interface Output {
  isSecret: Promise<unknown>;
  promise(): Promise<unknown>;
}

/** Ends the reason of each refusal that is about a secret. */
export const SECRET_HINT = "Set `allowSecrets` and treat the result as a secret, or fetch the value at run time.";

/** The hook for one call of the serializer, and what it met. */
export class Rules {
  /** The value to serialize. */
  readonly root: object;
  containsSecrets = false;
  readsConfig = false;
  readonly held: Held = { strings: new Map(), configs: new Set() };
  readonly #findSecret = secretFinder(secretTexts());
  readonly #func: Function;
  readonly #args: CaptureArgs;
  readonly #config: ConfigPart;
  readonly #required: ReadonlyMap<unknown, string>;
  readonly #copies = new Map<object, object>();

  /** `required` gives the specifier of each module that the output loads instead of copying. */
  constructor(func: Function, args: CaptureArgs, config: ConfigPart, required: ReadonlyMap<unknown, string>) {
    this.#required = required;
    this.root = args.isFactoryFunction ? {} : func;
    this.#func = func;
    this.#args = args;
    this.#config = config;
  }

  readonly replace = (value: unknown, path: string, tools: ReplaceTools): unknown => {
    if (value === this.root) return value === this.#func ? value : tools.rebuild(this.#func as () => unknown);
    // Pulumi asks its predicate about neither of these.
    if (value === this.#func || typeof value === "number") return undefined;
    if (typeof value === "function" && isConfigLookup(value)) return this.#replaceConfigLookup(tools);
    const current = typeof value === "function" ? replaceFunction(value) : value;
    if (this.#args.serialize && !this.#args.serialize(current)) return tools.drop();
    if (typeof current === "string") return this.#checkString(current, path, tools);
    if (!isObject(current) || typeof current === "function") return current;
    if (isMarked(current, "__pulumiOutput")) return this.#replaceOutput(current as Output, tools);
    // The SDK's store holds all of the configuration. The SDK makes itself a new one where there is none.
    if (isMarked(current, "doNotCapture") || current === member(globalThis, "globalStore")) return tools.drop();
    if (isConfig(current)) this.held.configs.add(lastNameIn(path));
    const specifier = this.#required.get(current);
    if (specifier !== undefined) return tools.rebuild(loaderOf(specifier));
    if (!hasUncapturedClass(current)) return current;
    const staticUse = findStaticUse(current);
    if (staticUse === undefined) return detachFromClass(current, this.#copies);
    return tools.refuse(`Its method ${staticUse}, but the class stays behind. Keep that value in a variable.`);
  };

  async #replaceOutput(output: Output, tools: ReplaceTools): Promise<unknown> {
    const [isSecret, value] = await Promise.all([output.isSecret, output.promise()]);
    return isSecret === true ? this.#admitSecret(standIns.output(value), tools) : standIns.output(value);
  }

  #checkString(text: string, path: string, tools: ReplaceTools): unknown {
    if (!path.endsWith("]")) append(this.held.strings, lastNameIn(path), text);
    // `config.require` gives a secret as a plain string.
    const key = this.#findSecret(text);
    const reason = `It holds the secret configuration ${key}. ${SECRET_HINT}`;
    return key === undefined ? text : this.#admitSecret(text, tools, reason);
  }

  #replaceConfigLookup(tools: ReplaceTools): unknown {
    const { values, withheld, secrets } = this.#config;
    this.readsConfig = true;
    const lookup = standIns.getConfig(values, withheld);
    const reason = `It reads the secret configuration ${secrets.join(", ")}. ${SECRET_HINT}`;
    return secrets.length > 0 ? this.#admitSecret(lookup, tools, reason) : lookup;
  }

  #admitSecret(standIn: unknown, tools: ReplaceTools, reason = SECRET_HINT): unknown {
    if (!this.#args.allowSecrets) return tools.refuse(reason);
    this.containsSecrets = true;
    return standIn;
  }
}

/** The variable or property that a path such as `handler > site.#config` ends in. */
const lastNameIn = (path: string): string =>
  path.slice(Math.max(...[" ", ".", "#"].map((mark) => path.lastIndexOf(mark))) + 1);

/** A class's static constants, which its methods may read. Its other members would bring deployment code along. */
const constantsOf = (fn: Function): object =>
  Object.fromEntries(
    Object.entries(Object.getOwnPropertyDescriptors(fn))
      .filter(
        ([key, { enumerable, value }]) =>
          enumerable && !isObject(value) && !/^(?:__|doNotCapture$|name$|length$)/.test(key),
      )
      .map(([key, { value }]) => [key, value]),
  );

function replaceFunction(fn: Function): Function {
  if (isMarked(fn, "doNotCapture"))
    return Object.assign(standIns.deploymentOnly(fn.name || "anonymous"), constantsOf(fn));
  if (isSecretWrapper(fn)) return standIns.output;
  const replace = member(fn, "captureReplacement");
  const replacement: unknown = typeof replace === "function" ? replace.call(fn) : fn;
  if (typeof replacement !== "function") throw new TypeError("captureReplacement must return a function");
  return replacement;
}
