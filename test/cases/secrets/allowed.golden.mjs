const allowed_mjs$ = {
  scope: ({ secret }) => ({
    value: () => secret,
  }),
};

export default allowed_mjs$.scope({
  secret: "s3cr3t/value+0123456789",
}).value;
