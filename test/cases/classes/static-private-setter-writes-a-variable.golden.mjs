const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();

const static_private_setter_writes_a_v$ = {
  scope: ({ last }) => ({
    Log: ($expose) => class Log {
  static set #line(text) { last = text; }
  static write(text) { this.#line = text; }

  static { $expose(this, {}); }
},
    read: () => last,
  }),
};

const static_private_setter_writes_a_v_scope$ = static_private_setter_writes_a_v$.scope({
  last: undefined,
});
const Log$ = static_private_setter_writes_a_v_scope$.Log($expose);
export default {
  Log: Log$,
  read: static_private_setter_writes_a_v_scope$.read,
};
