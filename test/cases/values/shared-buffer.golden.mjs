const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};

const value$ = $buffer("AQIDBAUGBwj//////////w==");
export default {
  bytes: new Uint8Array(value$, 1, 3),
  floats: new Float64Array(value$, 8, 1),
  view: new DataView(value$, 2, 14),
  big: new BigInt64Array($buffer("//////////8="), 0, 1),
};
