const uninitialised_beside_undefined_m$ = {
  makeScope: () => {
    return ({ read: () => late }).read;
    let late = void 0;
  },
  makeScope2: ({ late }) => ({ read: () => late }).read,
};

export default [
  uninitialised_beside_undefined_m$.makeScope(),
  uninitialised_beside_undefined_m$.makeScope2({
    late: undefined,
  }),
];
