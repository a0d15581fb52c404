import net$ from "node:net";

const $expose = (Class, entries) => $inside.set(Class, entries);
const $inside = new WeakMap();

const class_rebuilds_itself_mjs$ = {
  scope: ({ createServer }) => ({
    Pool: ($keys, $expose) => class Pool {
  #server = createServer();
  constructor(size) { this.size = size; }
  isOpen() { return this.#server.listening; }
  [$keys[0]]({ rebuild }) { const { size } = this; return rebuild(() => new Pool(size)); }

  static { $expose(this, {
      "#server": (object, value) => { object.#server = value; },
      scope: (size) => () => new Pool(size),
    }); }
},
  }),
};

const Pool$ = class_rebuilds_itself_mjs$.scope({
  createServer: net$.createServer,
}).Pool([Symbol.for("closurepack.replace")], $expose);
const item$ = (0, $inside.get(Pool$).scope(2))();
const item$2 = (0, $inside.get(Pool$).scope(3))();
export default [
  item$,
  item$2,
];
