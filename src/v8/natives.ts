// V8's runtime functions answer in 0.1 µs what the inspector answers in 30. They compile only while a flag is on.
import { setFlagsFromString } from "node:v8";
import { runInThisContext } from "node:vm";

export const V8 = Number.parseInt(process.versions.v8, 10);

const SWITCHED_ON_BY_USER = process.execArgv.some((flag) => /^--allow[-_]natives[-_]syntax$/.test(flag));
const ATTEMPTS = 50;

/** Runs `compile` with the flag on. The flag is the process's, so another thread may switch it off meanwhile. */
export function withNativesSyntax<T>(compile: () => T): T {
  for (let attempt = 1; ; attempt++) {
    setFlagsFromString("--allow-natives-syntax");
    try {
      return compile();
    } catch (error) {
      if (attempt === ATTEMPTS || (error as Error).name !== "SyntaxError") throw error;
    } finally {
      if (!SWITCHED_ON_BY_USER) setFlagsFromString("--no-allow-natives-syntax");
    }
  }
}

function native<A, B, R>(call: string): (a: A, b?: B) => R {
  let compiled: ((a: A, b?: B) => R) | undefined;
  return (a, b) => {
    try {
      if (compiled) return compiled(a, b);
    } catch {
      // V8 dropped the idle bytecode, and could not compile it again with the flag off.
    }
    return withNativesSyntax(() => (compiled ??= runInThisContext(`(function (a, b) { return %${call}; })`))!(a, b));
  };
}

/** -1 for a bound or native function. */
export const scriptIdOf: (fn: Function) => number = native("FunctionGetScriptId(a)");
export const scriptSourceOf: (fn: Function) => string = native("FunctionGetScriptSource(a)");
/** Where the parameters begin, or the start of an arrow or of a class with no constructor. */
export const positionOf: (fn: Function) => number = native("FunctionGetScriptSourcePosition(a)");
/** Objects that share a hidden class are of the same built-in type. */
export const haveSameHiddenClass: (a: object, b: object) => boolean = native("HaveSameMap(a, b)");
/** False for an object that the engine keeps as a dictionary, as it does a large one. */
export const hasFastProperties: (object: object) => boolean = native("HasFastProperties(a)");
/** Elements that are kept in any other way all have the same flags, and none is an accessor. */
export const hasDictionaryElements: (object: object) => boolean = native("HasDictionaryElements(a)");
export const collectGarbage = native("CollectGarbage(a)") as () => void;

const ownKeys = native<object, number, (string | symbol)[]>("GetOwnPropertyKeys(a, b)");
let privateNamesOnly: number | undefined;

/** The engine's keys for an object's private fields and brands. They index the object as ordinary symbols do. */
export function privateKeysOf(object: object): symbol[] {
  privateNamesOnly ??= findPrivateFilter();
  return ownKeys(object, privateNamesOnly) as symbol[];
}

// The filter's bit moved between V8 versions.
function findPrivateFilter(): number {
  class Sample {
    #filter = 32;
    find = (): number => (String(ownKeys(this, this.#filter)[0]).startsWith("Symbol(#") ? this.#filter : 64);
  }
  return new Sample().find();
}
