const unread_handle_mjs$ = {
  scope: ({ app }) => ({
    value: () => app.name,
  }),
};

export default unread_handle_mjs$.scope({
  app: {
    name: "app",
  },
}).value;
