const [config, client] = [{}, {}];
class Client { #url; constructor({ url }) { this.#url = url; } get url() { return this.#url; } }
export const value = () => client.url;
export const options = { replace: (held, _, { rebuild }) => (held === config ? rebuild(() => ({ url: "made" })) : held === client ? rebuild(() => new Client(config)) : undefined) };

export const observe = (read) => read();
export const expected = "made";
