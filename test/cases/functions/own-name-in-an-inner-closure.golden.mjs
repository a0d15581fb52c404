const [own_name_in_an_inner_closure_cjs$] = (0, eval)(`[
  {
  scope: ({ retry }) => ({
    retryScope: ({ retry }) => ({
      read: () => retry,
      overwrite() { new function () { return { get value() { return retry; }, set value(_) { } }; }().value = null; },
    }),
    outer: () => retry,
  }),
  retry: function retry() { return { read: () => retry, overwrite() { retry = null; } }; },
},
]`);

const retry$ = own_name_in_an_inner_closure_cjs$.retry;
const own_name_in_an_inner_closure_cjs_scope$ = own_name_in_an_inner_closure_cjs$.scope({
  retry: "outer",
});
const inner_scope$ = own_name_in_an_inner_closure_cjs_scope$.retryScope({
  retry: retry$,
});
export default {
  made: retry$,
  outer: own_name_in_an_inner_closure_cjs_scope$.outer,
  read: inner_scope$.read,
  overwrite: inner_scope$.overwrite,
};
