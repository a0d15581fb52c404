let constructed = 0;
const count = (Base) => class extends Base { serial = ++constructed; };
class Upper extends Map { set(key, item) { return super.set(key + "!", item); } }
export const value = { count: () => constructed, all: [new (count(Array))(2), new (count(Date))(5), new (count(RegExp))("a", "g"), new (count(Uint8Array))(2), new (count(Set))([1]), new (count(Number))(4), new Upper([["a", 1]])] };

export const observe = ({ count, all }) => [count(), all];
