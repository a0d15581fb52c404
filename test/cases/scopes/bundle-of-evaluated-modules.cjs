const modules = {
  counter: (module, load) => { eval("let count = 0; module.exports = () => [++count, load('step'), load('strict')()];"); },
  strict: (module) => { "use strict"; eval("module.exports = () => { try { Object.freeze([1])[0] = 2; } catch { return 'threw'; } };"); },
  step: (module) => { eval("module.exports = 5;"); },
};
const cache = {};
function load(id) {
  if (!cache[id]) modules[id]((cache[id] = { exports: {} }), load);
  return cache[id].exports;
}
exports.value = load("counter");

exports.observe = (next) => [next(), next()];
exports.textVaries = "An eval sees the variables of the CommonJS wrapper, which differ.";
