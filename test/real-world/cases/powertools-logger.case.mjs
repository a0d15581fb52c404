import { Logger } from "@aws-lambda-powertools/logger";

const logger = new Logger({ serviceName: "billing", logLevel: "INFO", persistentKeys: { team: "tea" } });

export const subject = async (amount) => {
  logger.appendKeys({ amount });
  logger.debug("hidden");
  logger.info("charged");
};

export const probe = async (handler) => {
  const lines = [];
  process.stdout.write = (line) => lines.push({ ...JSON.parse(line), timestamp: undefined });
  await handler(12);
  delete process.stdout.write;
  return lines;
};
