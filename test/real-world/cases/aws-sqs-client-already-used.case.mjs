import { Readable } from "node:stream";
import { GetQueueUrlCommand, SQSClient } from "@aws-sdk/client-sqs";

const requestHandler = {
  async handle({ hostname, headers, body }) {
    const QueueUrl = [hostname, JSON.parse(Buffer.from(body)).QueueName, headers.authorization.split("/")[0]].join(" ");
    return {
      response: { statusCode: 200, headers: {}, body: Readable.from([Buffer.from(JSON.stringify({ QueueUrl }))]) },
    };
  },
};
const client = new SQSClient({
  region: "eu-west-1",
  credentials: { accessKeyId: "dummy", secretAccessKey: "dummy" },
  defaultsMode: "standard",
  requestHandler,
});
await client.send(new GetQueueUrlCommand({ QueueName: "warm" }));

export const subject = async (QueueName) => (await client.send(new GetQueueUrlCommand({ QueueName }))).QueueUrl;

export const probe = (handler) => handler("orders");
