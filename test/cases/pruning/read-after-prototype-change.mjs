const child = Object.create({ get total() { return this.a + this.b; } });
Object.assign(child, { a: 1, b: 2 });
const list = { length: 2, 0: "a", 1: "b", join: Array.prototype.join };
const thenable = { result: 1, then(resolve) { resolve(this.result); } };
const holder = { thenable };
export const value = async () => [child.total, list.join(), await holder.thenable];

export const observe = (read) => read();
