function sloppy() { return 1; }
exports.value = () => [sloppy.caller, sloppy.arguments];

exports.observe = (read, attempt) => attempt(read);
