const through_a_local_alias_mjs$ = {
  scope: ({ config }) => ({
    value: () => { const { db, mail } = config; const same = db; return [same.host, mail]; },
  }),
};

export default through_a_local_alias_mjs$.scope({
  config: {
    db: {
      host: "db.test",
    },
    mail: {
      host: "mail.test",
      port: 25,
    },
  },
}).value;
