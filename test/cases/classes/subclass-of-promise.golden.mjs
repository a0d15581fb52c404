const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
const $fulfilled = (value) => new Promise((resolve) => resolve(value));

const subclass_of_promise_mjs$ = {
  scope: ({ made }) => ({
    Task: ($parent) => class Task extends $parent { constructor(run) { super(run); this.serial = ++made; } },
    anonymous: (0, () => made),
  }),
};

const subclass_of_promise_mjs_scope$ = subclass_of_promise_mjs$.scope({
  made: 1,
});
export default [
  Object.setPrototypeOf($define($fulfilled(1), {
    serial: 1,
  }), subclass_of_promise_mjs_scope$.Task(Promise).prototype),
  subclass_of_promise_mjs_scope$.anonymous,
];
