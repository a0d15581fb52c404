const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();

const rebuild_in_order_mjs$ = {
  scope: ({ config }) => {
    var client;
    var Client;
    return {
      set_client($value) { client = $value; },
      set_Client($value) { Client = $value; },
      Client: ($expose) => class Client { #url; constructor({ url }) { this.#url = url; } get url() { return this.#url; } 
  static { $expose(this, {
        "#url": (object, value) => { object.#url = value; },
      }); }
},
      value: () => client.url,
      anonymous: (0, () => new Client(config)),
    };
  },
  anonymous: (0, () => ({ url: "made" })),
};

const config$ = (0, rebuild_in_order_mjs$.anonymous)();
const rebuild_in_order_mjs_scope$ = rebuild_in_order_mjs$.scope({
  config: config$,
});
const fn$ = rebuild_in_order_mjs_scope$.anonymous;
const Client$ = rebuild_in_order_mjs_scope$.Client($expose);
rebuild_in_order_mjs_scope$.set_Client(Client$);
const client$ = (0, fn$)();
rebuild_in_order_mjs_scope$.set_client(client$);
export default rebuild_in_order_mjs_scope$.value;
