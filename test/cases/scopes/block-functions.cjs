function make() {
  const outer = () => typeof f;
  { function f() { return f; } var inner = () => (f = 1); var read = () => typeof f; }
  return [outer, inner, read];
}
exports.value = make();

exports.observe = ([outer, inner, read]) => [outer(), inner(), outer(), read()];
