Buffer.from("a neighbour in the pool");
const small = Buffer.from("abc");
export const value = new Uint8Array(small.buffer, small.byteOffset, small.length);

export const observe = (view) => [[...view], Buffer.from(view.buffer).includes("neighbour")];
export const expected = [[97, 98, 99], false];
