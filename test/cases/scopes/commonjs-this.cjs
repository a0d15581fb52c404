this.count = 1;
const read = () => this.count++;
exports.value = [read, () => exports.count];

exports.observe = ([read, other]) => [read(), other()];
