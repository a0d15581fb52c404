const frozen = Object.freeze({});
exports.value = [class { write() { frozen.a = 1; } }, () => { frozen.a = 1; }, (function () { "use strict"; return () => { frozen.a = 1; }; })()];

exports.observe = ([Class, sloppy, strict], attempt) => [attempt(() => new Class().write()), attempt(sloppy), attempt(strict)];
