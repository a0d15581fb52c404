exports.value = function () { return [typeof this, String.raw`\u{${1}\``, "\\${x}", /\`\$\{/.source, `a
  b`]; };

exports.observe = (run) => run.call(1);
