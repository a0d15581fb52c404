// The only place where a capture gives way to other tasks.
import { promiseHooks } from "node:v8";
import type { Session } from "../v8/session.ts";
import { readSlots } from "../v8/slots.ts";

export type Outcome = "done" | "never" | "late";

/** `never` means that the event loop ran dry, so nothing is left that could finish the work. */
export async function waitFor(
  work: Promise<unknown>,
  signal: AbortSignal | undefined,
  deadline = Infinity,
): Promise<Outcome> {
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
 * Waits until none of the promises is pending, and gives the index of one that still is, or -1. It uses a hook,
 * because `then` would mark a rejection as handled and run a subclass's constructor.
 */
export async function waitForPromises(
  session: Session,
  promises: readonly object[],
  signal: AbortSignal | undefined,
  deadline: number,
): Promise<{ index: number; outcome: Outcome }> {
  let index = 0;
  let wake = (): void => {};
  const stop = promiseHooks.onSettled((promise) => promise === promises[index] && wake());
  try {
    for (;;) {
      // The hook also fires for a promise that is resolved with another, pending one.
      const outcome = await waitFor(new Promise<void>((resolve) => (wake = resolve)), signal, deadline);
      while (index < promises.length && readSlots(session, promises[index]!, "PromiseState").PromiseState !== "pending")
        index++;
      session.close();
      if (index === promises.length) return { index: -1, outcome };
      if (outcome !== "done") return { index, outcome };
    }
  } finally {
    stop();
  }
}
