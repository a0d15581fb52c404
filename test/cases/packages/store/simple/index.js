exports.double = (n) => `${n}${n}`;
