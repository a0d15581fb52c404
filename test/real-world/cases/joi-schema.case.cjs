const Joi = require("joi");

const schema = Joi.object({
  email: Joi.string().email().required(),
  age: Joi.number().integer().min(18).default(21),
  plan: Joi.string().valid("free", "paid"),
  card: Joi.when("plan", { is: "paid", then: Joi.string().required(), otherwise: Joi.forbidden() }),
  code: Joi.string().custom((value) => value.toUpperCase()),
});

exports.subject = async (input) => {
  const { value, error } = schema.validate(input, { abortEarly: false });
  return { value, problems: error?.details.map(({ message }) => message), isJoi: Joi.isError(error) };
};

exports.probe = async (handler) => [
  await handler({ email: "a@example.com", code: "x" }),
  await handler({ email: "no", age: 3, plan: "paid" }),
];
