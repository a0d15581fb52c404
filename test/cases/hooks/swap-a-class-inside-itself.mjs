class Account { static #next = 5; next() { return Account.#next; } }
export const value = Account.prototype.next;
export const options = { replace: (each) => (each === Account ? function stub() {} : undefined) };

export const refusal = { code: "hook" };
