const allowed_mjs$ = {
  scope: ({ secret }) => ({ value: () => secret }).value,
};

export default allowed_mjs$.scope({
  secret: "s3cr3t/value+0123456789",
});
