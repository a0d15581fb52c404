// What every command takes and gives.
import type { SerializeOptions } from "../index.ts";
import type { Job } from "./arguments.ts";
import type { Export } from "./entry.ts";

/** A job, with its entry loaded. */
export interface Input {
  job: Job;
  exported: Export;
  options: SerializeOptions;
  onProgress: (stage: string) => void;
}

/** The functions are called only for the form that is asked for, since listing captures takes time. */
export interface Outcome {
  /** The result for `--json`. */
  data(): object;
  /** The result on standard output. */
  text?(): string;
  /** What people are told on standard error. */
  summary?(): string;
}
