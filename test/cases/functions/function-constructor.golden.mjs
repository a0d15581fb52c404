const eval$2 = {
  anonymous: async function (
) {
return 1
},
};

const eval$3 = {
  scope: ({ n }) => ({
    anonymous: (0, () => n++),
  }),
};

const [eval$] = (0, eval)(`[
  {
  anonymous: function (a,b = 2
) {
return [a + b, typeof this, typeof anonymous] // end
},
},
]`);

export default [
  eval$.anonymous,
  eval$2.anonymous,
  eval$3.scope({
    n: 3,
  }).anonymous,
];
