const written_by_destructuring_mjs$ = {
  makeScope: (a, b, c, d) => ({
    anonymous: (0, () => { [a, ...[b]] = [1, 2]; ({ c = 3 } = {}); for (d in { 4: 0 }); }),
    anonymous2: (0, () => [a, b, c, d]),
  }),
};

const inner_scope$ = written_by_destructuring_mjs$.makeScope(0, 0, 0, 0);
export default [
  inner_scope$.anonymous,
  written_by_destructuring_mjs$.makeScope(0, 0, 0, 0).anonymous2,
  inner_scope$.anonymous2,
];
