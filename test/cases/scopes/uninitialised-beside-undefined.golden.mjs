const uninitialised_beside_undefined_m$ = {
  makeScope: () => {
    return {
      read: () => late,
    };
    let late = void 0;
  },
  makeScope2: ({ late }) => ({
    read: () => late,
  }),
};

export default [
  uninitialised_beside_undefined_m$.makeScope().read,
  uninitialised_beside_undefined_m$.makeScope2({
    late: undefined,
  }).read,
];
