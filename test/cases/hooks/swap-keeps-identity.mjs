const old = { old: true };
export const value = [old, new Set([old]), () => old];
export const options = { replace: (held) => (held === old ? { wraps: "nothing" } : undefined) };

export const observe = ([first, set, read]) => [first, set.has(first), read() === first];
export const expected = [{ wraps: "nothing" }, true, true];
