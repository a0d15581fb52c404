const captures_lists_chain_mjs$ = {
  scope: ({ table }) => {
    const load = () => table;
    return {
      handler: function handler() { return load(); },
    };
  },
};

export default captures_lists_chain_mjs$.scope({
  table: {
    rows: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
  },
}).handler;
