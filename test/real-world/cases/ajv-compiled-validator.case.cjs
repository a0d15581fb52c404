const Ajv = require("ajv");
const addFormats = require("ajv-formats");

const ajv = addFormats(new Ajv({ allErrors: true, useDefaults: true }));
ajv.addKeyword({ keyword: "even", type: "number", validate: (_, value) => value % 2 === 0 });
const validate = ajv.compile({
  type: "object",
  required: ["day"],
  properties: { day: { type: "string", format: "date" }, seats: { type: "number", even: true, default: 2 } },
});

exports.subject = async (input) => (validate(input) ? input : ajv.errorsText(validate.errors));

exports.probe = async (handler) => [
  await handler({ day: "2024-02-29" }),
  await handler({ day: "2023-02-29", seats: 3 }),
];
