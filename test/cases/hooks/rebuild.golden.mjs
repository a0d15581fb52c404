const rebuild_mjs$ = {
  scope: ({ settings }) => {
    var pool;
    return {
      set_pool($value) { pool = $value; },
      anonymous2: (0, () => pool),
      anonymous3: (0, () => settings.built),
      anonymous: (0, () => ({ size: settings.size, serial: ++settings.built })),
    };
  },
};

const rebuild_mjs_scope$ = rebuild_mjs$.scope({
  settings: {
    size: 4,
    built: 0,
  },
});
const fn$ = rebuild_mjs_scope$.anonymous;
const pool$ = (0, fn$)();
rebuild_mjs_scope$.set_pool(pool$);
export default [
  rebuild_mjs_scope$.anonymous2,
  {
    pool: pool$,
  },
  rebuild_mjs_scope$.anonymous3,
];
