// Each probe leaves two scripts and an entry in one of V8's tables, until the next full collection. That can be far
// off, because they take little memory.
import { getHeapStatistics } from "node:v8";
import { collectGarbage } from "./natives.ts";

// Listing one probe's scripts takes as long as collecting this much heap.
const BYTES_PER_LISTED_PROBE = 20_000;
const SAFE_TO_HOLD = 200;

let probes = 0;
let listedProbes = 0;

function collect(): void {
  collectGarbage();
  probes = listedProbes = 0;
}

export function noteProbes(count: number): void {
  probes += count;
}

/** Enabling the debugger lists the spent scripts too. They are collected once that has cost as much as collecting. */
export function beforeListing(): void {
  listedProbes += probes;
  if (probes > 0 && listedProbes * BYTES_PER_LISTED_PROBE > getHeapStatistics().used_heap_size) collect();
}

/**
 * Call it before keeping functions that probes made. The table's entries all hash alike, so dropping the spent ones
 * later would take time cubic in the number kept. V8 drops them only where they are a third of the table.
 */
export function beforeHolding(count: number): void {
  if (count > SAFE_TO_HOLD && probes > SAFE_TO_HOLD / 2) collect();
}
