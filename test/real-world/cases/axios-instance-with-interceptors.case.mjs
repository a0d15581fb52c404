import axios from "axios";

const adapter = async (config) => ({
  status: 200,
  headers: {},
  config,
  data: JSON.stringify({
    url: axios.getUri(config),
    trace: config.headers.get("x-trace"),
    team: config.headers.get("x-team"),
  }),
});
const client = axios.create({ baseURL: "https://example.test/v1", headers: { "x-team": "tea" }, adapter });
let calls = 0;
client.interceptors.request.use((config) => (config.headers.set("x-trace", `t${++calls}`), config));
client.interceptors.response.use(({ data }) => data);
await client.get("/warm");

export const subject = (id) => client.get("/items", { params: { id } });

export const probe = async (handler) => [await handler(1), await handler(2)];
