const rebuild_reads_a_cycle_mjs$ = {
  scope: () => {
    var app;
    return {
      set_app($value) { app = $value; },
      anonymous: (0, () => ({ size: app.settings.size })),
    };
  },
};

const rebuild_reads_a_cycle_mjs_scope$ = rebuild_reads_a_cycle_mjs$.scope();
const fn$ = rebuild_reads_a_cycle_mjs_scope$.anonymous;
const value$ = {
  settings: {
    size: 3,
  },
  pool: undefined,
};
rebuild_reads_a_cycle_mjs_scope$.set_app(value$);
const pool$ = (0, fn$)();
value$.pool = pool$;
export default value$;
