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

const scope$ = rebuild_mjs$.scope({
  settings: {
    size: 4,
    built: 0,
  },
});
const fn$ = scope$.anonymous;
const pool$ = (0, fn$)();
scope$.set_pool(pool$);
export default [
  scope$.anonymous2,
  {
    pool: pool$,
  },
  scope$.anonymous3,
];
