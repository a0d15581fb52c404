import { createServer } from "node:net";
class Pool {
  #server = createServer();
  constructor(size) { this.size = size; }
  isOpen() { return this.#server.listening; }
  [Symbol.for("closurepack.replace")]({ rebuild }) { const { size } = this; return rebuild(() => new Pool(size)); }
}
class Larger extends Pool {}
export const value = [new Pool(2), new Larger(3)];

export const observe = (pools) => pools.map((pool) => [pool.size, pool.isOpen()]);
