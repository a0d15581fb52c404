const eval$ = {
  scope: ({ n }) => ({
    anonymous: (0, () => ++n),
  }),
};

export default {
  list: [
    1,
  ],
  map: new Map([
    [1, new RegExp("a", "")],
  ]),
  when: new Date(5),
  next: eval$.scope({
    n: 0,
  }).anonymous,
};
