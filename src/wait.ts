// Waits for work that may never finish, without hanging and without letting the process exit in silence.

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
