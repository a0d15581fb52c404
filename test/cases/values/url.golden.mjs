const $inherited = (Type, key, object) => Reflect.get(Type.prototype, key, object);

const url$ = new URL("https://user@example.test:8080/a%20b?x=1#top");
export default {
  url: url$,
  query: $inherited(URL, "searchParams", url$),
  loose: new URLSearchParams("a=1&a=2"),
};
