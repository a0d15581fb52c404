const { Writable } = require("node:stream");
const { createLogger, format, transports } = require("winston");

const lines = [];
const stream = new Writable({ write: (chunk, _encoding, done) => (lines.push(String(chunk)), done()) });
const logger = createLogger({
  level: "info",
  defaultMeta: { service: "billing" },
  format: format.combine(format.splat(), format.json()),
  transports: [new transports.Stream({ stream }), new transports.Console({ level: "error" })],
});

exports.subject = async (amount) => {
  logger.debug("hidden");
  logger.child({ request: 1 }).info("charged %d", amount);
  await new Promise((resolve) => setTimeout(resolve, 10));
  return lines.splice(0);
};

exports.probe = (handler) => handler(12);
