const [await_as_a_name_cjs$] = (0, eval)(`[
  {
  scope: ({ await }) => ({
    anonymous() { "use strict"; return () => await + 1; },
    anonymous2: (0, class { static read() { return await; } }),
  }),
  anonymous() { "use strict"; return function (await) { return await; }; },
},
]`);

const await_as_a_name_cjs_scope$ = await_as_a_name_cjs$.scope({
  await: 5,
});
export default [
  await_as_a_name_cjs_scope$.anonymous(),
  await_as_a_name_cjs$.anonymous(),
  await_as_a_name_cjs_scope$.anonymous2,
];
