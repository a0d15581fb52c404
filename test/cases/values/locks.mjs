const frozen = { list: [] };
frozen.list.push(frozen);
Object.freeze(frozen.list);
export const value = [Object.freeze(frozen), Object.seal({ a: 1 }), Object.preventExtensions([1]), Object.seal([]), Object.preventExtensions([]), Object.freeze(new Map([[1, 2]])), Object.freeze(() => 1), Object.freeze(/a/g), Object.seal(class {})];
