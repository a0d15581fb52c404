const KEY = "amount";
const SECRET = Symbol("secret");
const makeAccount = () => {
  let total = 0;
  return [({ [KEY]: amount = 1 }) => (total += amount), () => total];
};
class Vault {
  #held;
  open = ({ [SECRET]: guess, [Symbol.toStringTag]: tag }) => [guess === this.#held, tag];
  constructor({ [SECRET]: held }) { this.#held = held; }
}
export const value = { SECRET, accounts: [makeAccount(), makeAccount()], vault: new Vault({ [SECRET]: 7 }) };

export const observe = ({ SECRET, accounts: [[add, first], [, second]], vault }) => [add({ amount: 2 }), first(), second(), vault.open({ [SECRET]: 7 })];
