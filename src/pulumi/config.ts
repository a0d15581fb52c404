// Chooses the part of the stack's configuration that a function takes along.
import { sourceTextOf } from "../core.ts";
import { matcherOf, UNKNOWN } from "../patterns.ts";
import { findReads, type Held, type Read } from "./config-reads.ts";
import { member } from "./marks.ts";
import { isSdkInstalled, loadSdk } from "./sdk.ts";

/** The configuration that travels, by full key. */
export interface ConfigPart {
  values: Map<string, string>;
  /** The keys that have a value which stays behind. */
  withheld: string[];
  /** The keys in `values` that are secret. */
  secrets: string[];
}

/** For the first attempt, which shows what the function asks for. */
export const NO_CONFIG: ConfigPart = { values: new Map(), withheld: [], secrets: [] };

// The SDK exports neither function, and a program can hold several copies of the SDK.

/** Whether this is the lookup behind `Config`, whose own replacement holds every value of the stack. */
export const isConfigLookup = (fn: Function): boolean =>
  fn.name === "getConfig" && String(member(fn, "captureReplacement")).includes(".allConfig()");

/** Whether this is the function with which `Config` wraps a secret in an Output. */
export const isSecretWrapper = (fn: Function): boolean =>
  fn.name === "makeSecret" && sourceTextOf(fn).includes('require("./output")');

/** Whether this is a `Config`, of any copy of the SDK. */
export const isConfig = (value: object): boolean =>
  typeof member(value, "requireSecretObject") === "function" && typeof member(value, "fullKey") === "function";

interface Setting {
  key: string;
  value: string;
  /** The key without its namespace. */
  name: string;
  /** The ways to spell its namespace. */
  namespaces: string[];
  isSecret: boolean;
}

function listSettings(): Setting[] {
  const all = loadSdk().runtime.allConfig();
  return Object.keys(all)
    .sort()
    .map((key) => {
      const colon = key.indexOf(":");
      const [namespace, name] = [key.slice(0, colon), key.slice(colon + 1)];
      // The SDK takes `namespace:config` as an old spelling of a namespace, and leaves it so in its list of secrets.
      const namespaces = [namespace, `${namespace}:config`];
      const isSecret = namespaces.some((each) => isSecretKey(`${each}:${name}`));
      return { key, value: all[key]!, name, namespaces, isSecret };
    });
}

/** The plain values of each namespace that the module names, and the secrets in those that it asks for. */
export function configFor(text: string, held: Held, allowSecrets: boolean): ConfigPart {
  const { strings, reads } = findReads(text, held);
  const settings = listSettings();
  const inReach = new Set(settings.filter(({ namespaces }) => namespaces.some((each) => strings.has(each))));
  const fitsPlainKey = (pattern: string): boolean =>
    [...inReach].some(({ name, isSecret }) => !isSecret && matcherOf(pattern).test(name));
  // A plain getter that takes any key at all, as in a loop over names, is no reason to hand out every secret.
  const meansSecrets = ({ pattern, isForSecret }: Read): boolean =>
    isForSecret || (pattern.replaceAll(UNKNOWN, "") !== "" && (allowSecrets || !fitsPlainKey(pattern)));
  const matchers = reads.filter(meansSecrets).map(({ pattern }) => matcherOf(pattern));
  const isAskedFor = (name: string): boolean => strings.has(name) || matchers.some((matcher) => matcher.test(name));

  const part: ConfigPart = { values: new Map(), withheld: [], secrets: [] };
  for (const setting of settings) {
    const { key, value, name, isSecret } = setting;
    if (inReach.has(setting) && (!isSecret || isAskedFor(name))) {
      part.values.set(key, value);
      if (isSecret) part.secrets.push(key);
    } else part.withheld.push(key);
  }
  return part;
}

/** The texts of the stack's secrets, each with its key. A structured one also gives the strings in it. */
export function secretTexts(): [key: string, text: string][] {
  return (isSdkInstalled() ? listSettings() : [])
    .filter(({ isSecret }) => isSecret)
    .flatMap(({ key, value }) => [value, ...stringsInJson(value)].map((text): [string, string] => [key, text]));
}

function stringsInJson(text: string): string[] {
  const strings: string[] = [];
  try {
    JSON.parse(text, (_, value: unknown) => typeof value === "string" && strings.push(value));
  } catch {
    // Most secrets are no JSON.
  }
  return strings;
}

function isSecretKey(key: string): boolean {
  // `runtime.setConfig` empties the SDK's list, but not the one that the engine started the program with.
  const fromEngine = JSON.parse(process.env.PULUMI_CONFIG_SECRET_KEYS || "null") as string[] | null;
  return loadSdk().runtime.isConfigSecret(key) || (fromEngine?.includes(key) ?? false);
}
