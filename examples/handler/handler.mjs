// A shipping-quote service, written as an ordinary module. Nothing in it knows about closurepack.
import { createHash } from "node:crypto";
import { gzipSync, strToU8 } from "fflate";

const config = {
  currency: "EUR",
  zones: { DE: 1, FR: 1.2, US: 2.5 },
  // The handler never reads this, so it stays out of the output.
  adminPassword: "not-for-the-target",
};

class Carrier {
  #centsPerKilo;

  constructor(centsPerKilo) {
    this.#centsPerKilo = centsPerKilo;
  }

  price(kilos, country) {
    return Math.ceil(kilos * this.#centsPerKilo * config.zones[country]);
  }
}

class ExpressCarrier extends Carrier {
  static surcharge = 900;

  price(kilos, country) {
    return super.price(kilos, country) + ExpressCarrier.surcharge;
  }
}

const carriers = { standard: new Carrier(250), express: new ExpressCarrier(400) };
const cache = new Map();
let served = 0;

function quote({ service, kilos, country }) {
  const id = createHash("sha256").update(`${service} ${kilos} ${country}`).digest("hex").slice(0, 8);
  const cached = cache.has(id);
  if (!cached) cache.set(id, carriers[service].price(kilos, country));
  return { id, price: `${(cache.get(id) / 100).toFixed(2)} ${config.currency}`, cached };
}

// This runs once, here. The output starts with the cache already warm.
quote({ service: "standard", kilos: 2, country: "DE" });

export async function handler(order) {
  const answer = quote(order);
  const label = gzipSync(strToU8(`${answer.id} ${order.country}\n`.repeat(order.kilos)), { mtime: 0 });
  return { request: ++served, ...answer, labelBytes: label.length };
}
