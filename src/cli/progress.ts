// One line on a terminal that says what is going on.
import { report } from "./streams.ts";

const CLEAR_LINE = "\r\u001b[K";
const LONG_WAIT = 1000;

/** Shows nothing unless standard error is a terminal. */
export class Progress {
  readonly #isOn: boolean;
  #timer?: NodeJS.Timeout;

  constructor(isWanted: boolean) {
    this.#isOn = isWanted && process.stderr.isTTY && process.env.TERM !== "dumb";
  }

  /** For a stage in which the entry may print: a line of its own, and only if the stage is long. */
  waiting(stage: string): void {
    if (this.#isOn) this.#timer = setTimeout(report, LONG_WAIT, `${stage}…\n`).unref();
  }

  /** Shown at once, since the work may keep a timer from firing, and erased by whatever comes next. */
  working(stage: string): void {
    this.clear();
    if (this.#isOn) report(`${stage}…`);
  }

  clear(): void {
    clearTimeout(this.#timer);
    if (this.#isOn) report(CLEAR_LINE);
  }
}
