const readers_of_a_made_writer_mjs$ = {
  makeScope: (n) => ({
    writer: () => () => n++,
    read: () => n,
  }),
};

const inner_scope$ = readers_of_a_made_writer_mjs$.makeScope(0);
export default [
  inner_scope$.writer,
  readers_of_a_made_writer_mjs$.makeScope(0).read,
  inner_scope$.read,
];
