import mime from "mime-types";
import validator from "validator";
import isURL from "validator/lib/isURL.js";

export const subject = async ({ email, file }) => [
  validator.isEmail(email),
  validator.normalizeEmail(email),
  isURL.default(file),
  mime.contentType(mime.lookup(file)),
];

export const probe = (handler) => handler({ email: "Tea@Example.com", file: "https://example.com/menu.json" });
