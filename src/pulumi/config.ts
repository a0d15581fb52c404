// Chooses the part of the stack's configuration that a function takes along.
import { parse } from "acorn";
import { member } from "./marks.ts";
import { loadSdk } from "./sdk.ts";

export interface ConfigPart {
  values: Map<string, string>;
  /** The keys that have a value which stays behind. */
  withheld: string[];
  /** The keys in `values` that are secret. */
  secrets: string[];
}

export const NO_CONFIG: ConfigPart = { values: new Map(), withheld: [], secrets: [] };

// The SDK exports neither function, and a program can hold several copies of the SDK.

/** Whether this is the lookup behind `Config`, whose own replacement holds every value of the stack. */
export const isConfigLookup = (fn: Function): boolean =>
  fn.name === "getConfig" && String(member(fn, "captureReplacement")).includes(".allConfig()");

/** Whether this is the function with which `Config` wraps a secret in an Output. */
export const isSecretWrapper = (fn: Function): boolean =>
  fn.name === "makeSecret" && Function.prototype.toString.call(fn).includes('require("./output")');

/** The plain values of each namespace that the module names, and the secrets whose key it names too. */
export function configFor(text: string): ConfigPart {
  const { runtime } = loadSdk();
  const named = stringsIn(text);
  const part: ConfigPart = { values: new Map(), withheld: [], secrets: [] };
  const all = runtime.allConfig();
  for (const key of Object.keys(all).sort()) {
    const colon = key.indexOf(":");
    const [namespace, name] = [key.slice(0, colon), key.slice(colon + 1)];
    // The SDK takes `namespace:config` as an old spelling of a namespace, and leaves it so in its list of secrets.
    const spellings = [namespace, `${namespace}:config`];
    const isSecret = spellings.some((each) => isSecretKey(`${each}:${name}`));
    if (spellings.some((each) => named.has(each)) && (!isSecret || named.has(name))) {
      part.values.set(key, all[key]!);
      if (isSecret) part.secrets.push(key);
    } else part.withheld.push(key);
  }
  return part;
}

function isSecretKey(key: string): boolean {
  // `runtime.setConfig` empties the SDK's list, but not the one that the engine started the program with.
  const fromEngine = JSON.parse(process.env.PULUMI_CONFIG_SECRET_KEYS || "null") as string[] | null;
  return loadSdk().runtime.isConfigSecret(key) || (fromEngine?.includes(key) ?? false);
}

function stringsIn(text: string): Set<unknown> {
  const strings = new Set<unknown>();
  parse(text, {
    ecmaVersion: "latest",
    // Together these accept both kinds of output.
    sourceType: "script",
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    onToken(token) {
      if (token.type.label === "string" || token.type.label === "template") strings.add(Reflect.get(token, "value"));
    },
  });
  return strings;
}
