const unique$ = Symbol("twin");
const twin$ = Symbol("twin");
const bare$ = Symbol();
const empty$ = Symbol("");
const fake$ = Symbol("Symbol.iterator");
export default {
  unique: unique$,
  twin: twin$,
  bare: bare$,
  empty: empty$,
  registered: Symbol.for("app.id"),
  fake: fake$,
  [unique$]: Symbol.iterator,
};
