const axios = require("axios");

axios.defaults.baseURL = "https://example.test";
axios.defaults.adapter = async (config) => ({
  status: 200,
  headers: {},
  config,
  data: { url: axios.getUri(config), body: config.data },
});

exports.subject = async (order) => (await axios.post("/orders", order)).data;

exports.probe = (handler) => handler({ tea: 2 });
