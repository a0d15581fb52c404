let fallback = "outer", hidden = "outer";
const scope = { a: 1, hidden: "inner", who() { return this === scope; }, [Symbol.unscopables]: { hidden: true } };
with (scope) exports.value = [scope, () => [a++, fallback, hidden, who()]];

exports.observe = ([scope, read]) => [read(), (scope.fallback = "added"), read(), scope.a];
