let next = 0;
const define = () => class { static [`s${next++}`] = 1; [`f${next++}`] = () => {}; [Symbol.for(`k${next++}`)]; [{ toString: () => `o${next++}` }] = class {}; method() {} };
export const value = [define(), define(), () => next];

export const observe = ([A, B, next]) => [new A(), new B(), A, next()];
