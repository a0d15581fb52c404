const seen = new Map();
const tag = (strings, ...rest) => (seen.has(strings) || seen.set(strings, seen.size), [seen.get(strings), strings.raw, strings[0], rest]);
const make = () => (x) => tag`\unicode${x, 2}b${tag`inner`}`;
const [first, second] = [make(), make()];
first(1);
export const value = [first, second, () => tag`unused`];

export const observe = (all) => [...all, ...all].map((each) => each(1));
