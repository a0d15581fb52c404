class Account {
  static #opened = 0;
  static #next() { return ++Account.#opened; }
  #id = Account.#next();
  #balance = 0;
  #notify = () => this.#id;
  get #doubled() { return this.#balance * 2; }
  set #doubled(amount) { this.#balance = amount / 2; }
  #check(amount) { return amount > 0; }
  deposit(amount) { if (this.#check(amount)) this.#doubled += amount * 2; return [this.#notify(), this.#notify.name, this.#balance]; }
  static owns(object) { return #check in object; }
}
const account = new Account();
account.deposit(5);
export const value = [account, Object.create(Account.prototype)];

export const observe = ([account, fake]) => [account.deposit(1), new account.constructor().deposit(2), account.constructor.owns(account), account.constructor.owns(fake)];
