const buffer = new Uint8Array([1, 2, 3, 4, 5, 6, 7, 8, 255, 255, 255, 255, 255, 255, 255, 255]).buffer;
export const value = { bytes: new Uint8Array(buffer, 1, 3), floats: new Float64Array(buffer, 8), view: new DataView(buffer, 2), big: new BigInt64Array([-1n]) };

export const observe = (value) => [value, value.view.setUint8(0, 99), value.bytes[1]];
