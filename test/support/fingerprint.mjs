// Lists all that reflection can see of a value, one line for each fact, so that two processes can compare graphs.
// It shares no code with the serializer, and runs no getter of the value's own.
import { inspect, types } from "node:util";

const TYPED_ARRAY = Object.getPrototypeOf(Uint8Array.prototype);
const hasIdentity = (value) => Object(value) === value || typeof value === "symbol";
const read = (prototype, key, object) => Reflect.get(prototype, key, object);

/** The language's own objects, which are named and not entered. */
const INTRINSICS = new Map([[globalThis, "globalThis"]]);
for (const name of `Object Function Array Number String Boolean BigInt Symbol Date RegExp Map Set WeakMap WeakSet WeakRef
  Promise ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array Buffer Error EvalError RangeError ReferenceError SyntaxError
  TypeError URIError AggregateError URL`.split(/\s+/)) {
  INTRINSICS.set(globalThis[name], name).set(globalThis[name].prototype, `${name}.prototype`);
}
for (const [name, sample] of Object.entries({
  async: async () => {},
  generator: function* () {},
  asyncGenerator: async function* () {},
})) {
  const prototype = Object.getPrototypeOf(sample);
  INTRINSICS.set(prototype, `%${name}%`).set(prototype.prototype ?? prototype, `%${name}% prototype`);
}

const BOXES = [
  [types.isNumberObject, Number],
  [types.isStringObject, String],
  [types.isBooleanObject, Boolean],
  [types.isBigIntObject, BigInt],
  [types.isSymbolObject, Symbol],
];

/** What an object holds outside its properties. */
function slotsOf(object) {
  if (Array.isArray(object)) return ["array"];
  if (typeof object === "function") return ["function"];
  if (types.isMap(object)) return ["map", ...[...Map.prototype.entries.call(object)].flat(1)];
  if (types.isSet(object)) return ["set", ...Set.prototype.values.call(object)];
  if (types.isDate(object)) return ["date", Date.prototype.getTime.call(object)];
  if (types.isNativeError(object)) return ["error"];
  if (types.isPromise(object)) return ["promise"];
  if (types.isWeakMap(object) || types.isWeakSet(object)) return ["weak", types.isWeakMap(object)];
  if (types.isRegExp(object)) {
    const copy = new RegExp(Object.setPrototypeOf(new RegExp(object), RegExp.prototype));
    return ["regexp", copy.source, copy.flags];
  }
  if (types.isArrayBuffer(object)) {
    return [
      "buffer",
      Buffer.from(new Uint8Array(object)).toString("hex"),
      read(ArrayBuffer.prototype, "maxByteLength", object),
    ];
  }
  if (ArrayBuffer.isView(object)) {
    const base = types.isDataView(object) ? DataView.prototype : TYPED_ARRAY;
    // A Buffer leaves its pool behind.
    const keys = Buffer.isBuffer(object) ? ["byteLength"] : ["buffer", "byteOffset", "byteLength"];
    return ["view", read(TYPED_ARRAY, Symbol.toStringTag, object), ...keys.map((key) => read(base, key, object))];
  }
  const box = BOXES.find(([test]) => test(object));
  return box ? ["box", box[1].prototype.valueOf.call(object)] : ["object"];
}

/** Stack frames, and the members that the engine gives a sloppy function, are outside the promise. */
function isPromised(object, key) {
  if (key === "stack") return !types.isNativeError(object);
  return typeof object !== "function" || (key !== "arguments" && key !== "caller");
}

export function fingerprint(root) {
  const ids = new Map();
  const show = (value) => {
    if (!hasIdentity(value)) return typeof value === "string" ? JSON.stringify(value) : inspect(value);
    if (INTRINSICS.has(value)) return INTRINSICS.get(value);
    if (!ids.has(value)) ids.set(value, ids.size);
    return `#${ids.get(value)}`;
  };
  const lines = [show(root)];
  for (const [value, id] of ids) {
    const say = (...facts) => lines.push(`#${id} ${facts.join(" ")}`);
    if (typeof value === "symbol") {
      const isWellKnown = Symbol[value.description?.slice("Symbol.".length)] === value;
      say(
        "symbol",
        show(value.description),
        `registered: ${Symbol.keyFor(value) !== undefined}`,
        `well-known: ${isWellKnown}`,
      );
    } else if (types.isProxy(value)) say("proxy");
    else if (Object.getPrototypeOf(value) === URL.prototype) say("url", value.href);
    else {
      const [kind, ...slots] = slotsOf(value);
      say(
        kind,
        ...slots.map(show),
        "of",
        show(Object.getPrototypeOf(value)),
        Object.isExtensible(value) ? "open" : "locked",
      );
      for (const key of Reflect.ownKeys(value).filter((each) => isPromised(value, each))) {
        const { value: held, get, set, ...flags } = Object.getOwnPropertyDescriptor(value, key);
        const content = "writable" in flags ? show(held) : `get ${show(get)} set ${show(set)}`;
        say(
          `${show(key)}:`,
          content,
          ...Object.keys(flags)
            .filter((flag) => !flags[flag])
            .map((flag) => `not-${flag}`),
        );
      }
    }
  }
  return lines;
}

/** What a call gives, or the name of the error that it throws. */
export function attempt(run) {
  try {
    return run();
  } catch (error) {
    return `throws ${error?.name}`;
  }
}
