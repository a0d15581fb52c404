const frozen = Object.freeze({ a: 1 });
exports.value = {
  receiver() { return typeof this; },
  strictReceiver() { "use strict"; return typeof this; },
  write: () => (frozen.a = 2),
  remove: () => delete frozen.a,
  mapped(a) { arguments[0] = 2; return a; },
  octal: () => [010, "\101"],
  hoisted() { { function inner() {} } return typeof inner; },
  words: () => { var let = 1, static = 2, yield = 3; return let + static + yield; },
};

exports.observe = (value) => Object.values(value).map((each) => each.call(1, 1));
