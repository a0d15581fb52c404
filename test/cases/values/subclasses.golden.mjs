const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};
const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const subclasses_mjs$ = {
  scope: ({ constructed }) => ({
    anonymous: ($parent) => class extends $parent { serial = ++constructed; },
    count: () => constructed,
  }),
  Upper: ($parent) => class Upper extends $parent { set(key, item) { return super.set(key + "!", item); } },
};

const subclasses_mjs_scope$ = subclasses_mjs$.scope({
  constructed: 6,
});
export default {
  count: subclasses_mjs_scope$.count,
  all: [
    Object.setPrototypeOf($define(Object.assign([], { length: 2 }), {
      serial: 1,
    }), subclasses_mjs_scope$.anonymous(Array).prototype),
    Object.setPrototypeOf($define(new Date(5), {
      serial: 2,
    }), subclasses_mjs_scope$.anonymous(Date).prototype),
    Object.setPrototypeOf($define(new RegExp("a", "g"), {
      serial: 3,
    }), subclasses_mjs_scope$.anonymous(RegExp).prototype),
    Object.setPrototypeOf($define(new Uint8Array($buffer("AAA="), 0, 2), {
      serial: 4,
    }), subclasses_mjs_scope$.anonymous(Uint8Array).prototype),
    Object.setPrototypeOf($define(new Set([
      1,
    ]), {
      serial: 5,
    }), subclasses_mjs_scope$.anonymous(Set).prototype),
    Object.setPrototypeOf($define(Object(4), {
      serial: 6,
    }), subclasses_mjs_scope$.anonymous(Number).prototype),
    Object.setPrototypeOf(new Map([
      ["a!", 1],
    ]), subclasses_mjs$.Upper(Map).prototype),
  ],
};
