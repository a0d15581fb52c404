const readers_of_a_made_writer_mjs$ = {
  makeScope: (n) => ({
    writer: () => () => n++,
    read: () => n,
  }),
};

const makeScope$ = readers_of_a_made_writer_mjs$.makeScope(0);
export default [
  makeScope$.writer,
  readers_of_a_made_writer_mjs$.makeScope(0).read,
  makeScope$.read,
];
