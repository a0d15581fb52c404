const templates_mjs$ = (($templates) => ({
  "strings arrays": $templates,
  scope: ({ seen }) => {
    const tag = (strings, ...rest) => (seen.has(strings) || seen.set(strings, seen.size), [seen.get(strings), strings.raw, strings[0], rest]);
    return {
      anonymous: () => (x) => tag($templates[0], (x, 2), (tag($templates[1]))),
      anonymous2: (0, () => tag`unused`),
    };
  },
}))([]);

const value$ = Object.freeze(Object.defineProperties([
  undefined,
  "b",
  "",
], {
  raw: { value: Object.freeze([
    "\\unicode",
    "b",
    "",
  ]), writable: true, enumerable: false, configurable: true },
}));
const value$2 = Object.freeze(Object.defineProperties([
  "inner",
], {
  raw: { value: Object.freeze([
    "inner",
  ]), writable: true, enumerable: false, configurable: true },
}));
templates_mjs$["strings arrays"][0] = value$;
templates_mjs$["strings arrays"][1] = value$2;
const templates_mjs_scope$ = templates_mjs$.scope({
  seen: new Map([
    [value$2, 0],
    [value$, 1],
  ]),
});
export default [
  templates_mjs_scope$.anonymous(),
  templates_mjs_scope$.anonymous(),
  templates_mjs_scope$.anonymous2,
];
