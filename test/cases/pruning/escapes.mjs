const make = () => ({ a: 1, b: 2 });
const [returned, spread, rest, keyed, listed, tested, awaited, assigned] = Array.from({ length: 8 }, make);
export const value = async (key) => {
  const { a, ...others } = rest;
  const keys = [];
  for (const each in listed) keys.push(each);
  let alias;
  (alias = assigned).a;
  return [returned.a && returned, { ...spread }, others, keyed[key], keys, "b" in tested, (await awaited).b, alias];
};

export const observe = (read) => read("b");
