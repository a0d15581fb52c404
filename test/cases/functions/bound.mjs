function describe(a, b) { return new.target ? { a, b } : [this.id, a, b]; }
const receiver = { id: 1 };
receiver.bound = describe.bind(receiver, receiver.id).bind(null);
export const value = [receiver, Math.max.bind(null, 5), Function.prototype.call.bind([].slice)];

export const observe = ([receiver, atLeast, slice]) => [receiver, (receiver.id = 2), receiver.bound(3), new receiver.bound(4), atLeast(1), slice("abc", 1)];
