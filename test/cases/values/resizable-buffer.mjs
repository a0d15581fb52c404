const buffer = new ArrayBuffer(4, { maxByteLength: 16 });
const full = new ArrayBuffer(4, { maxByteLength: 4 });
export const value = { buffer, full, views: [new Uint8Array(buffer), new Uint8Array(buffer, 0, 4), new DataView(buffer, 4), new Uint16Array(full), new Uint16Array(full, 0, 2), new Uint8Array(full, 4), new Uint8Array(full, 4, 0)] };

export const observe = ({ buffer, full, views }, attempt) => (buffer.resize(8), full.resize(2), views.map((view) => attempt(() => view.byteLength)));
