const original = function self() { self = 1; return self; };
const strict = function self() { "use strict"; self = 1; };
const inner = (function outer() { return () => outer; })();
exports.value = { original, strict, inner };

exports.observe = ({ original, strict, inner }, attempt) => [original() === original, attempt(strict), inner()()() === inner()];
