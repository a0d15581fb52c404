const [await_as_a_name_cjs$] = (0, eval)(`[
  {
  scope: ({ await }) => ({
    anonymous() { "use strict"; return () => await + 1; },
    anonymous2: (0, class { static read() { return await; } }),
  }),
  anonymous() { "use strict"; return function (await) { return await; }; },
},
]`);

const scope$ = await_as_a_name_cjs$.scope({
  await: 5,
});
export default [
  scope$.anonymous(),
  await_as_a_name_cjs$.anonymous(),
  scope$.anonymous2,
];
