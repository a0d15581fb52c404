const closure_in_loop_head_mjs$ = {
  scope: (i) => ({
    anonymous: (0, () => i++),
    anonymous2: (0, () => i++),
  }),
  scope2: (own) => () => own++,
};

const inner_scope$ = closure_in_loop_head_mjs$.scope(1);
export default [
  closure_in_loop_head_mjs$.scope(0).anonymous,
  inner_scope$.anonymous2,
  inner_scope$.anonymous,
  closure_in_loop_head_mjs$.scope2(0),
  closure_in_loop_head_mjs$.scope2(0),
];
