const $bindUnseen = (isConstructor, target, ...rest) => {
  const forward = new Proxy(isConstructor ? function () {} : () => {}, {
    apply: (_, receiver, args) => Reflect.apply(target, receiver, args),
    construct: (_, args, newTarget) => Reflect.construct(target, args, newTarget === forward ? target : newTarget),
    get: (_, key) => (key === Symbol.hasInstance ? (value) => value instanceof target : undefined),
  });
  return Function.prototype.bind.call(forward, ...rest);
};

const bound_runs_nothing_at_load_mjs$ = {
  scope: ({ log }) => ({
    scope: (trap) => (...args) => (log.push(trap), Reflect[trap](...args)),
    Named: class Named {
  static get name() { return log.push("name"), "Named"; }
},
  }),
  Point: function Point(x) { return new.target ? { x, target: new.target } : [this, x]; },
  moved: () => 1,
  anonymous: (0, () => 2),
};

const log$ = [];
const Point$ = bound_runs_nothing_at_load_mjs$.Point;
const bound_runs_nothing_at_load_mjs_scope$ = bound_runs_nothing_at_load_mjs$.scope({
  log: log$,
});
const value$ = {
  get: bound_runs_nothing_at_load_mjs_scope$.scope("get"),
  getPrototypeOf: bound_runs_nothing_at_load_mjs_scope$.scope("getPrototypeOf"),
  getOwnPropertyDescriptor: bound_runs_nothing_at_load_mjs_scope$.scope("getOwnPropertyDescriptor"),
  apply: bound_runs_nothing_at_load_mjs_scope$.scope("apply"),
  construct: bound_runs_nothing_at_load_mjs_scope$.scope("construct"),
};
const proxy$ = new Proxy(Point$, value$);
const Named$ = bound_runs_nothing_at_load_mjs_scope$.Named;
export default {
  log: log$,
  proxy: proxy$,
  bound: [
    Object.defineProperties($bindUnseen(true, proxy$, "receiver", 1), {
      length: { value: 0, writable: false, enumerable: false, configurable: true },
      name: { value: "bound Point", writable: false, enumerable: false, configurable: true },
    }),
    Object.defineProperties($bindUnseen(false, new Proxy(bound_runs_nothing_at_load_mjs$.anonymous, value$), undefined), {
      length: { value: 0, writable: false, enumerable: false, configurable: true },
      name: { value: "bound ", writable: false, enumerable: false, configurable: true },
    }),
    Object.defineProperties($bindUnseen(true, Named$, undefined), {
      length: { value: 0, writable: false, enumerable: false, configurable: true },
      name: { value: "bound Named", writable: false, enumerable: false, configurable: true },
    }),
    Object.defineProperties($bindUnseen(false, Object.setPrototypeOf(bound_runs_nothing_at_load_mjs$.moved, null), undefined), {
      length: { value: 0, writable: false, enumerable: false, configurable: true },
      name: { value: "bound moved", writable: false, enumerable: false, configurable: true },
    }),
  ],
  Point: Point$,
  Named: Named$,
};
