const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});

const receivers_mjs$ = {
  scope: ({ method, getter, arrow, viaDefault, viaSuper, viaProxy, native, inherited, tagged, optional }) => ({
    value: () => [method.run(), getter.read, arrow.run(), viaDefault.run(), viaSuper.run(), viaProxy.run(), native.run().hidden, inherited.hasOwnProperty("hidden"), tagged.run``, (optional?.run)()],
  }),
  run() { return this.hidden; },
  read: ({ "get read"() { return this.hidden; } })["get read"],
  run2: ({ run() { return (() => this.hidden)(); } }).run,
  run3: ({ run(self = this) { return self.hidden; } }).run,
  run4: ($home) => ({ __proto__: $home, run() { return super.valueOf().hidden; } }).run,
  anonymous: (0, () => {}),
  apply: (_, self) => self.hidden,
};

const run$ = receivers_mjs$.run;
const value$ = {
  run: undefined,
};
const run$2 = receivers_mjs$.run4($above(value$));
value$.run = run$2;
export default receivers_mjs$.scope({
  method: {
    hidden: "seen",
    run: run$,
  },
  getter: Object.defineProperties({}, {
    hidden: { value: "seen", writable: true, enumerable: true, configurable: true },
    read: { get: receivers_mjs$.read, set: undefined, enumerable: true, configurable: true },
  }),
  arrow: {
    hidden: "seen",
    run: receivers_mjs$.run2,
  },
  viaDefault: {
    hidden: "seen",
    run: receivers_mjs$.run3,
  },
  viaSuper: {
    hidden: "seen",
    run: run$2,
  },
  viaProxy: {
    hidden: "seen",
    run: new Proxy(receivers_mjs$.anonymous, {
      apply: receivers_mjs$.apply,
    }),
  },
  native: {
    hidden: "seen",
    run: Object.prototype.valueOf,
  },
  inherited: {
    hidden: "seen",
  },
  tagged: {
    hidden: "seen",
    run: run$,
  },
  optional: {
    hidden: "seen",
    run: run$,
  },
}).value;
