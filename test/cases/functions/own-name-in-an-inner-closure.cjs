const retry = "outer";
const made = function retry() { return { read: () => retry, overwrite() { retry = null; } }; };
exports.value = { made, outer: () => retry, ...made() };

exports.observe = ({ made, outer, read, overwrite }) => [overwrite(), read() === made, outer()];
