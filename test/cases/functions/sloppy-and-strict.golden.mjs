const [sloppy_and_strict_cjs$] = (0, eval)(`[
  {
  scope: ({ frozen }) => ({
    write: () => (frozen.a = 2),
    remove: () => delete frozen.a,
  }),
  receiver() { return typeof this; },
  strictReceiver() { "use strict"; return typeof this; },
  mapped(a) { arguments[0] = 2; return a; },
  octal: () => [010, "\\101"],
  hoisted() { { function inner() {} } return typeof inner; },
  words: () => { var let = 1, static = 2, yield = 3; return let + static + yield; },
},
]`);

const sloppy_and_strict_cjs_scope$ = sloppy_and_strict_cjs$.scope({
  frozen: Object.freeze({
    a: 1,
  }),
});
export default {
  receiver: sloppy_and_strict_cjs$.receiver,
  strictReceiver: sloppy_and_strict_cjs$.strictReceiver,
  write: sloppy_and_strict_cjs_scope$.write,
  remove: sloppy_and_strict_cjs_scope$.remove,
  mapped: sloppy_and_strict_cjs$.mapped,
  octal: sloppy_and_strict_cjs$.octal,
  hoisted: sloppy_and_strict_cjs$.hoisted,
  words: sloppy_and_strict_cjs$.words,
};
