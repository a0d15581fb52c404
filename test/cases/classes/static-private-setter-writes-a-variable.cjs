let last;
class Log {
  static set #line(text) { last = text; }
  static write(text) { this.#line = text; }
}
exports.value = { Log, read: () => last };

exports.observe = ({ Log, read }) => [read(), Log.write("entry"), read()];
