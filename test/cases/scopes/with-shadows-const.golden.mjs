const [with_shadows_const_cjs$] = (0, eval)(`[
  {
  scope: ({ fixed: $_fixed }) => {
    const fixed = $_fixed;
    return {
      value: (0, (object) => { with (object) { fixed = 2; } return [object, fixed]; }),
    };
  },
},
]`);

export default with_shadows_const_cjs$.scope({
  fixed: 1,
}).value;
