require("reflect-metadata");
const { container, inject, injectable, singleton } = require("tsyringe");

class Ledger {
  entries = [];
}
class Till {
  constructor(ledger, currency) {
    Object.assign(this, { ledger, currency });
  }
  ring(amount) {
    return this.ledger.entries.push(`${amount} ${this.currency}`);
  }
}
// What TypeScript emits for the decorators.
singleton()(Ledger);
Reflect.defineMetadata("design:paramtypes", [Ledger, String], Till);
inject("currency")(Till, undefined, 1);
injectable()(Till);
container.register("currency", { useValue: "EUR" });
container.resolve(Till).ring(1);

exports.subject = async (amount) => [container.resolve(Till).ring(amount), container.resolve(Ledger).entries];

exports.probe = (handler) => handler(5);
