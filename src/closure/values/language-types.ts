// The language's types that keep state where reflection cannot see it. Each is recognised by its brand.
import { types } from "node:util";
import { Refusal } from "../../errors.ts";
import { proxyParts } from "../../v8/hidden.ts";
import type { Session } from "../../v8/session.ts";
import { isNativeFunction, originalOf } from "../host/realm.ts";
import { builtInGet, findDescriptor, ownValue } from "../reflect.ts";
import { isConstructor } from "./bound.ts";
import { INTL_TYPES } from "./intl.ts";
import { type Cook, keysBeyond, type Recipe } from "./recipe.ts";
import { TEMPORAL_TYPES } from "./temporal.ts";
import { untouched } from "./untouched.ts";

const REGEXP_FLAGS = {
  d: "hasIndices",
  g: "global",
  i: "ignoreCase",
  m: "multiline",
  s: "dotAll",
  u: "unicode",
  v: "unicodeSets",
  y: "sticky",
} as const;
const MOST_ARGUMENTS = 65_535;
const ERROR_TYPES = [Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const BOXES = [
  [types.isNumberObject, Number],
  [types.isStringObject, String],
  [types.isBooleanObject, Boolean],
  [types.isBigIntObject, BigInt],
  [types.isSymbolObject, Symbol],
] as const;

const RAW_JSON = JSON as { isRawJSON?: (value: object) => boolean; rawJSON?: Function };

export const BRANDED_TYPES: readonly [test: (value: object) => boolean, cook: Cook][] = [
  [
    types.isDate,
    (date: Date) => ({
      callee: originalOf(globalThis, "Date") as Function,
      args: [untouched().Date.prototype.getTime.call(date)],
    }),
  ],
  [types.isRegExp, regExp],
  [types.isNativeError, error],
  [types.isBoxedPrimitive, box],
  [types.isArgumentsObject, argumentsObject],
  [(value) => RAW_JSON.isRawJSON?.(value) === true, rawJson],
  [
    types.isExternal,
    () => {
      throw new Refusal("a native handle");
    },
  ],
];

function rawJson(value: object): Recipe {
  return { callee: RAW_JSON.rawJSON!, args: [ownValue(value, "rawJSON")], prototype: null, keys: [] };
}

function regExp(value: RegExp): Recipe {
  const flags = Object.entries(REGEXP_FLAGS).map(([flag, name]) =>
    builtInGet(untouched().RegExp.prototype, name, value) ? flag : "",
  );
  const { value: lastIndex, writable } = Reflect.getOwnPropertyDescriptor(value, "lastIndex")!;
  const keys = Reflect.ownKeys(value).filter((key) => key !== "lastIndex" || !Object.is(lastIndex, 0) || !writable);
  return { callee: RegExp, args: [builtInGet(untouched().RegExp.prototype, "source", value), flags.join("")], keys };
}

function error(value: Error): Recipe {
  const type = ERROR_TYPES.find(({ prototype }) => prototype === Reflect.getPrototypeOf(value)) ?? Error;
  return { callee: "error", args: [type], prototype: type.prototype };
}

function box(value: object): Recipe {
  const [, type] = BOXES.find(([test]) => test(value))!;
  const primitive: unknown = Reflect.apply(untouched()[type.name as "Number"].prototype.valueOf, value, []);
  return {
    callee: Object,
    args: [primitive],
    prototype: type.prototype,
    keys: keysBeyond(value, Object(primitive) as object),
  };
}

function argumentsObject(value: IArguments): Recipe {
  const isStrict =
    Reflect.getOwnPropertyDescriptor(value, "callee")?.configurable === false && !ownValue(value, "callee");
  // V8 leaves an index that was made non-enumerable out of the keys.
  const length = ownValue(value, "length");
  const count = Math.min(typeof length === "number" ? length : 0, MOST_ARGUMENTS);
  const indices = Array.from({ length: count }, (_, index) => String(index)).filter((key) => Object.hasOwn(value, key));
  return {
    callee: "arguments",
    args: [isStrict],
    prototype: Object.prototype,
    keys: [...new Set([...indices, ...Reflect.ownKeys(value)])].filter((key) => !isStrict || key !== "callee"),
    missing: ["length", "callee", Symbol.iterator].filter((key) => !Object.hasOwn(value, key)),
  };
}

export function proxy(value: object, session: Session): Recipe {
  const [target, handler] = proxyParts(session, value);
  if (!handler) return { callee: "revokedProxy", args: [typeof value === "function", isConstructor(value)] };
  return { callee: Proxy, args: [target, handler], labels: ["<proxy target>", "<proxy handler>"] };
}

/** Types that `util.types` has no test for, by their tag. Their methods check the brand, and throw a TypeError. */
export const TAGGED_TYPES = new Map<string, Cook>([...INTL_TYPES, ["WeakRef", weakRef], ...TEMPORAL_TYPES]);

function weakRef(ref: WeakRef<object>): Recipe {
  const { prototype } = WeakRef;
  const target = untouched().WeakRef.prototype.deref.call(ref);
  if (target !== undefined) return { callee: "weakRef", args: [target], prototype };
  if (!isNativeFunction(findDescriptor(ref, "deref")?.value))
    throw new Refusal("a WeakRef that has lost both its target and the built-in `deref`");
  return { callee: "emptyWeakRef", args: [], prototype };
}

/** Built-in prototypes that an ordinary object can inherit from. An instance of any other has hidden state. */
export const STATELESS_TYPES =
  /^(?:Object|Function|Array|\w*Error|Iterator|AsyncIterator|Date|RegExp|(?:Weak)?(?:Map|Set)|Promise|Number|String|Boolean|Symbol|BigInt|\w+\d+\w*Array|TypedArray|ArrayBuffer|DataView|\w*Generator|\w+Function|)$/;
