const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};

const value$ = $buffer("YWJjZGVm");
export default {
  whole: Buffer.from(value$, 0, 6),
  part: Buffer.from(value$, 2, 2),
  empty: Buffer.from($buffer(""), 0, 0),
};
