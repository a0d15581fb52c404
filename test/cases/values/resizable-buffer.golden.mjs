const $buffer = (base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};

const buffer$ = $buffer("AAAAAA==", { maxByteLength: 16 });
const full$ = $buffer("AAAAAA==", { maxByteLength: 4 });
export default {
  buffer: buffer$,
  full: full$,
  views: [
    new Uint8Array(buffer$, 0),
    new Uint8Array(buffer$, 0, 4),
    new DataView(buffer$, 4),
    new Uint16Array(full$, 0),
    new Uint16Array(full$, 0, 2),
    new Uint8Array(full$, 4, 0),
    new Uint8Array(full$, 4, 0),
  ],
};
