import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { serialize } from "closurepack";

/** Like `inputs.map(fn)`, on several threads. Each thread has its own copy of all that `fn` captures. */
export async function mapInThreads(inputs, fn, threads) {
  const { text } = await serialize(fn);
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL("worker.mjs", import.meta.url), { workerData: text }),
  );
  const results = [];
  // The workers share one iterator, so each takes the next input as soon as it is free.
  const jobs = inputs.entries();
  const drain = async (worker) => {
    for (const [index, input] of jobs) {
      worker.postMessage(input);
      [results[index]] = await once(worker, "message");
    }
  };
  try {
    await Promise.all(workers.map(drain));
    return results;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
