const ring = { name: "ring" };
const list = [ring];
const index = new Map([[ring, list]]);
Object.assign(ring, { ring, list, index, members: new Set([index, ring]) });
index.set(index, index);
export const value = Object.freeze({ ring, again: ring });
