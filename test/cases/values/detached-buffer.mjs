const buffer = new ArrayBuffer(4);
const view = new Uint8Array(buffer);
structuredClone(buffer, { transfer: [buffer] });
export const value = { buffer, view };

export const observe = ({ buffer, view }, attempt) => [view.buffer === buffer, view.length, attempt(() => buffer.slice(0))];
