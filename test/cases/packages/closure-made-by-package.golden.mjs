const index_js$ = {
  createScope: ({ prefix }) => ({
    anonymous: (0, (text) => prefix + text),
  }),
};

export default index_js$.createScope({
  prefix: "> ",
}).anonymous;
