const patched_by_the_program_mjs$ = {
  scope: ({ Client }) => ({
    value: () => new Client().send(),
  }),
  send: (0, () => "patched"),
};

const index_js$ = {
  Client: class Client {  },
};

const Client$ = index_js$.Client;
const prototype$ = Client$.prototype;
Object.defineProperties(prototype$, {
  send: { value: patched_by_the_program_mjs$.send, writable: true, enumerable: false, configurable: true },
});
export default patched_by_the_program_mjs$.scope({
  Client: Client$,
}).value;
