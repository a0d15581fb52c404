const unique = Symbol("twin");
export const value = { unique, twin: Symbol("twin"), bare: Symbol(), empty: Symbol(""), registered: Symbol.for("app.id"), [unique]: Symbol.iterator, fake: Symbol("Symbol.iterator") };
