const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});
const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const field_arrows_mjs$ = {
  Base: class Base { hello() { return "hello"; } static hello() { return "static"; } },
  Button: ($parent) => class Button extends $parent { clicks = 0; click = () => [++this.clicks, super.hello(), new.target];   },
  click($home, $newTarget) { return ({ __proto__: $home, method() { return ({ click: () => [++this.clicks, super.hello(), $newTarget] }).click; } }).method.apply(this); },
  describe($home) { return ({ __proto__: $home, method() { return ({ describe: () => [this.name, super.hello()] }).describe; } }).method.apply(this); },
  late($home) { return ({ __proto__: $home, method() { return () => super.hello(); } }).method.apply(this); },
};

const Button$ = field_arrows_mjs$.Button(field_arrows_mjs$.Base);
const item$ = field_arrows_mjs$.describe.call(Button$, $above(Button$));
const item$2 = field_arrows_mjs$.late.call(Button$, $above(Button$));
$define(Button$, {
  describe: item$,
  late: item$2,
});
const value$ = Button$.prototype;
const this$ = {
  __proto__: value$,
  clicks: 0,
  click: undefined,
};
const item$3 = field_arrows_mjs$.click.call(this$, $above(value$), undefined);
this$.click = item$3;
const this$2 = {
  __proto__: value$,
  clicks: 0,
  click: undefined,
};
const item$4 = field_arrows_mjs$.click.call(this$2, $above(value$), undefined);
this$2.click = item$4;
export default [
  item$3,
  item$4,
  item$,
  item$2,
];
