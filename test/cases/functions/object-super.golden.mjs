const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});

const object_super_mjs$ = {
  greet() { return `parent of ${this.id}`; },
  greet2: ($home) => ({ __proto__: $home, greet() { return super.greet(); } }).greet,
  later: ($home) => ({ __proto__: $home, later() { return () => super.greet(); } }).later,
  anonymous($home) { return ({ __proto__: $home, method() { return () => super.greet(); } }).method.apply(this); },
  write: ($home) => ({ __proto__: $home, write() { super.id = "written"; } }).write,
  greet3: ({ greet: () => "wrong" }).greet,
};

const home$ = {
  __proto__: {
    greet: object_super_mjs$.greet,
  },
  id: "home",
  greet: undefined,
  later: undefined,
  write: undefined,
};
const greet$ = object_super_mjs$.greet2($above(home$));
const later$ = object_super_mjs$.later($above(home$));
const write$ = object_super_mjs$.write($above(home$));
home$.greet = greet$;
home$.later = later$;
home$.write = write$;
export default {
  home: home$,
  borrower: {
    __proto__: {
      greet: object_super_mjs$.greet3,
    },
    id: "borrower",
    greet: greet$,
    write: write$,
  },
  arrow: object_super_mjs$.anonymous.call(home$, $above(home$)),
};
