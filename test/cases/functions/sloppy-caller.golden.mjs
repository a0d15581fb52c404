const [sloppy_caller_cjs$] = (0, eval)(`[
  {
  scope: () => {
    function sloppy() { return 1; }
    return {
      value: (0, () => [sloppy.caller, sloppy.arguments]),
    };
  },
},
]`);

export default sloppy_caller_cjs$.scope().value;
