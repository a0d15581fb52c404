const object = { hidden: "seen", viaEval() { return eval("this").hidden; } };
const other = { hidden: "seen", make() { return class { [this.hidden] = 1; }; } };
exports.value = () => [object.viaEval(), new (other.make())()];

exports.observe = (read) => read();
