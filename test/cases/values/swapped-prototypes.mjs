const target = {};
class Ref extends WeakRef {}
class Locale {
  region = { name: "mine" };
}
const lent = { deref: WeakRef.prototype.deref };
export const value = {
  target,
  refs: [
    Object.setPrototypeOf(new WeakRef(target), null),
    Object.setPrototypeOf(new Ref(target), Object.prototype),
    Object.assign(Object.setPrototypeOf(new WeakRef(target), lent), { note: { target } }),
  ],
  rules: Object.setPrototypeOf(new Intl.PluralRules("en", { type: "ordinal" }), lent),
  url: Object.setPrototypeOf(new URL("https://example.test/a"), lent),
  namesake: new Locale(),
};

export const observe = ({ target, refs, rules, url, namesake }) => [
  refs.map((ref) => [WeakRef.prototype.deref.call(ref) === target, Object.keys(ref)]),
  Intl.PluralRules.prototype.select.call(rules, 2),
  Reflect.get(URL.prototype, "href", url),
  Object.getPrototypeOf(rules) === Object.getPrototypeOf(url),
  namesake.region,
];
export const textVaries = "The resolved options differ.";
