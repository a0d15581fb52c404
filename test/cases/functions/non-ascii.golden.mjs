const non_ascii_mjs$ = {
  scope: ({ größe, 𠮷 }) => ({
    value: () => [größe, 𠮷],
  }),
};

export default non_ascii_mjs$.scope({
  "größe": 1,
  "𠮷": "𠮷",
}).value;
