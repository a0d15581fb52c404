import { parentPort, workerData } from "node:worker_threads";

// A data: URL can import Node's own modules. For a function that uses packages, write the text to a file instead.
const { default: fn } = await import(`data:text/javascript,${encodeURIComponent(workerData)}`);
parentPort.on("message", async (input) => parentPort.postMessage(await fn(input)));
