const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};

const buffer$ = $buffer("");
const default$ = {
  buffer: buffer$,
  view: new Uint8Array(buffer$, 0, 0),
};
structuredClone(0, { transfer: [buffer$] });
export { default$ as default };
