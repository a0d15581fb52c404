const { IsEmail, Min, validate } = require("class-validator");

class Signup {}
IsEmail()(Signup.prototype, "email");
Min(18, { message: "too young" })(Signup.prototype, "age");

exports.subject = async (input) =>
  (await validate(Object.assign(new Signup(), input))).map(({ constraints }) => constraints);

exports.probe = async (handler) => [
  await handler({ email: "a@example.com", age: 30 }),
  await handler({ email: "no", age: 3 }),
];
