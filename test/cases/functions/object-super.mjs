const parent = { greet() { return `parent of ${this.id}`; } };
const home = { __proto__: parent, id: "home", greet() { return super.greet(); }, later() { return () => super.greet(); }, write() { super.id = "written"; } };
export const value = { home, borrower: { __proto__: { greet: () => "wrong" }, id: "borrower", greet: home.greet, write: home.write }, arrow: home.later() };

export const observe = ({ home, borrower, arrow }) => [borrower.greet(), arrow(), borrower.write(), borrower.id, Object.setPrototypeOf(home, { greet: () => "swapped" }).greet(), borrower.greet(), arrow()];
