const log = [];
const traps = Object.fromEntries(
  ["get", "getPrototypeOf", "getOwnPropertyDescriptor", "apply", "construct"].map((trap) => [
    trap,
    (...args) => (log.push(trap), Reflect[trap](...args)),
  ]),
);
function Point(x) { return new.target ? { x, target: new.target } : [this, x]; }
class Named {
  static get name() { return log.push("name"), "Named"; }
}
const proxy = new Proxy(Point, traps);
const moved = () => 1;
const bound = [proxy.bind("receiver", 1), new Proxy(() => 2, traps).bind(), Named.bind(), moved.bind()];
Object.setPrototypeOf(moved, null);
log.length = 0;
export const value = { log, proxy, bound, Point, Named };

export const observe = ({ log, proxy, bound, Point, Named }, attempt) => [
  [...log],
  bound.map((each) => [each.name, each.length, Object.getPrototypeOf(each) === Function.prototype]),
  bound[0](),
  new bound[0]().target === proxy,
  Object.create(Point.prototype) instanceof bound[0],
  new bound[2]() instanceof Named,
  typeof attempt(() => new bound[1]()),
  log,
];
