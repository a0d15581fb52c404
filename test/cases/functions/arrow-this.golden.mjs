const arrow_this_mjs$ = {
  anonymous2() { return () => () => this; },
  anonymous() { return () => this; },
  anonymous3() { return () => this; },
};

const item$ = {
  id: "a",
};
const item$2 = {
  id: "b",
};
export default [
  item$,
  item$2,
  arrow_this_mjs$.anonymous.call(item$),
  arrow_this_mjs$.anonymous2.call(item$2),
  arrow_this_mjs$.anonymous.call(7),
  arrow_this_mjs$.anonymous.call(undefined),
  arrow_this_mjs$.anonymous3.call(undefined),
];
