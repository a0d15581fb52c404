let stored = 1;
export const value = Object.defineProperties({}, {
  hidden: { value: 1, writable: true },
  fixed: { value: {}, enumerable: true },
  pair: { get: () => stored, set: (next) => void (stored = next), configurable: true },
  neither: { get: undefined, enumerable: true },
});

export const observe = (value) => [value, (value.pair = 5), value.pair];
