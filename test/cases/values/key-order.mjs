const first = { b: 1, 2: "two", a: null, [Symbol.for("s")]: 3, 1: "one", 4294967295: 0, z: 0 };
first.a = first;
export const value = [first, JSON.parse('{"a": 1, "__proto__": {"polluted": true}, "constructor": 2}')];
