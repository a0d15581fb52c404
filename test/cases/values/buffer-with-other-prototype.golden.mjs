const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};

const buffer_with_other_prototype_mjs$ = {
  byteLength: ({ "get byteLength"() { return 0; } })["get byteLength"],
};

export default Object.setPrototypeOf($buffer("AQI="), Object.defineProperties({}, {
  byteLength: { get: buffer_with_other_prototype_mjs$.byteLength, set: undefined, enumerable: true, configurable: true },
}));
