const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();
const $privates = (object, Class, fields) => {
  const setters = $inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
};
const $stamp = (object, Class, args, keepsFields) => {
  const parent = Object.getPrototypeOf(Class);
  $expose.restoring = true;
  const before = keepsFields || new Set(Reflect.ownKeys(object ?? {}));
  if (object) Object.setPrototypeOf(Class, function () { return object; });
  const stamped = Reflect.construct(Class, args);
  if (object) Object.setPrototypeOf(Class, parent);
  if (!keepsFields) for (const key of Reflect.ownKeys(stamped)) if (!before.has(key)) delete stamped[key];
  $expose.restoring = false;
  return stamped;
};

const private_members_mjs$ = {
  Account: ($expose) => class Account {
  static #opened;
  static #next() { return ++Account.#opened; }
  #id = $expose.restoring ? void 0 : (Account.#next());
  #balance = 0;
  #notify = () => this.#id;
  get #doubled() { return this.#balance * 2; }
  set #doubled(amount) { this.#balance = amount / 2; }
  #check(amount) { return amount > 0; }
  deposit(amount) { if (this.#check(amount)) this.#doubled += amount * 2; return [this.#notify(), this.#notify.name, this.#balance]; }
  static owns(object) { return #check in object; }

  static { $expose(this, {
    "#opened": (object, value) => { object.#opened = value; },
    "#next": (object) => object.#next,
    "#id": (object, value) => { object.#id = value; },
    "#balance": (object, value) => { object.#balance = value; },
    "#notify": (object, value) => { object.#notify = value; },
    "#check": (object) => object.#check,
    anonymous() { return ({ "#notify": () => this.#id })["#notify"]; },
  }); }
},
};

const Account$ = private_members_mjs$.Account($expose);
$privates(Account$, Account$, {
  "#opened": 1,
});
const value$ = Account$.prototype;
const item$ = $stamp(null, Account$, [], true);
const fn$ = $inside.get(Account$).anonymous.call(item$);
$privates(item$, Account$, {
  "#id": 1,
  "#balance": 5,
  "#notify": fn$,
});
export default [
  item$,
  {
    __proto__: value$,
  },
];
