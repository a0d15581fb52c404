const escapes_mjs$ = {
  scope: ({ returned, spread, rest, keyed, listed, tested, awaited, assigned }) => ({
    value: async (key) => {
  const { a, ...others } = rest;
  const keys = [];
  for (const each in listed) keys.push(each);
  let alias;
  (alias = assigned).a;
  return [returned.a && returned, { ...spread }, others, keyed[key], keys, "b" in tested, (await awaited).b, alias];
},
  }),
};

export default escapes_mjs$.scope({
  returned: {
    a: 1,
    b: 2,
  },
  spread: {
    a: 1,
    b: 2,
  },
  rest: {
    a: 1,
    b: 2,
  },
  keyed: {
    a: 1,
    b: 2,
  },
  listed: {
    a: 1,
    b: 2,
  },
  tested: {
    a: 1,
    b: 2,
  },
  awaited: {
    a: 1,
    b: 2,
  },
  assigned: {
    a: 1,
    b: 2,
  },
}).value;
