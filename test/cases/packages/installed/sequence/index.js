let last = 0;
exports.next = () => ++last;
