const index_js$ = {
  createScope: ({ prefix }) => (text) => prefix + text,
};

export default index_js$.createScope({
  prefix: "> ",
});
