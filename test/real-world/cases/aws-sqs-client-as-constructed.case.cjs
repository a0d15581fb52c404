const { Agent } = require("node:https");
const { SendMessageCommand, SQSClient } = require("@aws-sdk/client-sqs");

const client = new SQSClient({
  region: "eu-west-1",
  credentials: { accessKeyId: "dummy", secretAccessKey: "dummy" },
  defaultsMode: "standard",
  md5: false,
  requestHandler: { httpsAgent: new Agent({ keepAlive: true, maxSockets: 5 }) },
});
// The stub takes the place of the one method that would use the network.
client.config.requestHandler.handle = async function ({ hostname }) {
  const { httpsAgent } = await this.configProvider;
  const body = new TextEncoder().encode(JSON.stringify({ MessageId: `${hostname} ${httpsAgent.maxSockets}` }));
  return { response: { statusCode: 200, headers: {}, body } };
};

exports.subject = async (MessageBody) => (await client.send(new SendMessageCommand({ MessageBody }))).MessageId;

exports.probe = (handler) => handler("tea");
