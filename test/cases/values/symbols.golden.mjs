const unique$ = Symbol("twin");
export default {
  unique: unique$,
  twin: Symbol("twin"),
  bare: Symbol(),
  empty: Symbol(""),
  registered: Symbol.for("app.id"),
  fake: Symbol("Symbol.iterator"),
  [unique$]: Symbol.iterator,
};
