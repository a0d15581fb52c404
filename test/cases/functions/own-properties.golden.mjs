const $remove = (target, ...keys) => {
  for (const key of keys) delete target[key];
  return target;
};

const own_properties_mjs$ = {
  renamed: function renamed(a) {},
  stripped: (0, (a) => a),
  reordered: function () {},
  get: () => 9,
};

const renamed$ = own_properties_mjs$.renamed;
Object.defineProperties(renamed$, {
  name: { value: renamed$, writable: false, enumerable: false, configurable: true },
});
export default [
  renamed$,
  $remove(own_properties_mjs$.stripped, "length", "name"),
  Object.defineProperties($remove(own_properties_mjs$.reordered, "length"), {
    prototype: { value: null, writable: true, enumerable: false, configurable: false },
    first: { value: 1, writable: true, enumerable: true, configurable: true },
    length: { get: own_properties_mjs$.get, set: undefined, enumerable: false, configurable: false },
  }),
];
