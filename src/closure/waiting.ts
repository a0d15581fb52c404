// The only place where a capture gives way to other tasks.
import type { Session } from "../v8/session.ts";
import { readSlotsOfAll } from "../v8/slots.ts";

const LONGEST_PAUSE = 25;

export type Outcome = "done" | "never" | "late";

/** `never` means that the event loop ran dry, so nothing is left that could finish the work. */
export async function waitFor(work: Promise<unknown>, signal: AbortSignal | undefined, deadline = Infinity): Promise<Outcome> {
  let settle!: (outcome: Outcome) => void;
  const outcome = new Promise<Outcome>((resolve) => (settle = resolve));
  // Node emits `beforeExit` again only if the loop has come back to life.
  const onDry = (): void => void setImmediate(settle, "never");
  const onAbort = (): void => settle("late");
  const delay = deadline - performance.now();
  const timer = delay < 2 ** 31 ? setTimeout(settle, Math.max(delay, 0), "late").unref() : undefined;
  watchers.add(onDry);
  if (watchers.size === 1) process.on("beforeExit", notifyWatchers);
  signal?.addEventListener("abort", onAbort);
  try {
    signal?.throwIfAborted();
    return await Promise.race([work.then((): Outcome => "done"), outcome]);
  } finally {
    clearTimeout(timer);
    watchers.delete(onDry);
    if (watchers.size === 0) process.off("beforeExit", notifyWatchers);
    signal?.removeEventListener("abort", onAbort);
  }
}

// One listener serves all concurrent calls, which keeps Node from warning of a leak.
const watchers = new Set<() => void>();
const notifyWatchers = (): void => watchers.forEach((watcher) => watcher());

/**
 * Waits until none of the promises is pending, and gives the index of one that still is, or -1. It polls, because
 * `then` would mark a rejection as handled and run a subclass's constructor.
 */
export async function waitForPromises(session: Session, promises: readonly object[], signal: AbortSignal | undefined, deadline: number): Promise<{ index: number; outcome: Outcome }> {
  let index = 0;
  let outcome: Outcome = "done";
  for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
    let timer: NodeJS.Timeout | undefined;
    outcome = await waitFor(new Promise((resume) => (timer = setTimeout(resume, pause).unref())), signal, deadline).finally(() => clearTimeout(timer));
    signal?.throwIfAborted();
    const states = readSlotsOfAll(session, promises.slice(index), ["PromiseState"]);
    session.close();
    const pending = states.findIndex(({ PromiseState }) => PromiseState === "pending");
    if (pending < 0) return { index: -1, outcome };
    index += pending;
    if (outcome === "never" || performance.now() >= deadline) return { index, outcome };
  }
}
