const [sloppy_callee_cjs$] = (0, eval)(`[
  {
  value: (0, function (n) { return n ? n * arguments.callee(n - 1) : 1; }),
},
]`);

export default sloppy_callee_cjs$.value;
