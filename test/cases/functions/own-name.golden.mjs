const [own_name_cjs$] = (0, eval)(`[
  {
  self: function self() { self = 1; return self; },
  self2: function self() { "use strict"; self = 1; },
  outer: function outer() { return () => outer; },
  outerScope: ({ outer }) => ({
    anonymous: (0, () => outer),
  }),
},
]`);

export default {
  original: own_name_cjs$.self,
  strict: own_name_cjs$.self2,
  inner: own_name_cjs$.outerScope({
    outer: own_name_cjs$.outer,
  }).anonymous,
};
