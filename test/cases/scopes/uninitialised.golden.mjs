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

const earlyScope$ = uninitialised_mjs$.earlyScope();
export default [
  earlyScope$.anonymous,
  earlyScope$.anonymous2,
  earlyScope$.anonymous3,
];
