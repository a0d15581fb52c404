import bcrypt from "bcryptjs";
import Big from "big.js";

Big.DP = 3;
Big.RM = Big.roundDown;
const rate = new Big("1.19");
const hash = bcrypt.hashSync("open sesame", 4);

export const subject = async ({ phrase, gross }) =>
  (await bcrypt.compare(phrase, hash)) && new Big(gross).div(rate).toString();

export const probe = async (handler) => [
  await handler({ phrase: "open sesame", gross: 10 }),
  await handler({ phrase: "no" }),
];
