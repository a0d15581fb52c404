export const value = Object.setPrototypeOf(new Uint8Array([1, 2]).buffer, { get byteLength() { return 0; } });
