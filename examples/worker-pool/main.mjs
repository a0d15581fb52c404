// node examples/worker-pool/main.mjs
// Counts the primes below a million. `postMessage` cannot send a function or a class instance, but a closure can hold both.
import { mapInThreads } from "./pool.mjs";

class Primes {
  #divisors = [];

  constructor(limit) {
    for (let n = 2; n * n < limit; n++) if (this.has(n)) this.#divisors.push(n);
  }

  has(n) {
    return n > 1 && this.#divisors.every((divisor) => divisor === n || n % divisor !== 0);
  }
}

const limit = 1_000_000;
const chunk = 100_000;
const primes = new Primes(limit);

function countFrom(start) {
  let count = 0;
  for (let n = start; n < start + chunk; n++) if (primes.has(n)) count++;
  return count;
}

const starts = Array.from({ length: limit / chunk }, (_, index) => index * chunk);
const counts = await mapInThreads(starts, countFrom, 2);
console.log(`${counts.reduce((sum, count) => sum + count)} primes below ${limit}`);
