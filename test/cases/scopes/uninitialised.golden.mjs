const uninitialised_mjs$ = {
  earlyScope: () => {
    return {
      anonymous: (0, () => late),
      anonymous2: (0, () => typeof late),
      anonymous3: (0, () => { late = 1; }),
    };
    let late = void 0;
  },
};

const inner_scope$ = uninitialised_mjs$.earlyScope();
export default [
  inner_scope$.anonymous,
  inner_scope$.anonymous2,
  inner_scope$.anonymous3,
];
