Buffer.from("a neighbour in the pool");
const whole = Buffer.from("abcdef");
export const value = { whole, part: whole.subarray(2, 4), empty: Buffer.alloc(0) };

export const observe = ({ whole, part, empty }) => [part.fill("-"), String(whole), empty, Buffer.from(whole.buffer).includes("neighbour")];
export const expected = [Buffer.from("--"), "ab--ef", Buffer.alloc(0), false];
