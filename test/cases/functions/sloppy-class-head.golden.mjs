const [sloppy_class_head_cjs$] = (0, eval)(`[
  {
  scope: ({ frozen }) => ({
    anonymous: (0, class { write() { frozen.a = 1; } }),
    anonymous2: (0, () => { frozen.a = 1; }),
    anonymous3() { "use strict"; return () => { frozen.a = 1; }; },
  }),
},
]`);

const sloppy_class_head_cjs_scope$ = sloppy_class_head_cjs$.scope({
  frozen: Object.freeze({}),
});
export default [
  sloppy_class_head_cjs_scope$.anonymous,
  sloppy_class_head_cjs_scope$.anonymous2,
  sloppy_class_head_cjs_scope$.anonymous3(),
];
