import { promiseHooks } from "node:v8";
import { promiseState } from "../v8/hidden.ts";
import type { Session } from "../v8/session.ts";
import { type Outcome, waitFor } from "../wait.ts";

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
      while (index < promises.length && promiseState(session, promises[index]!).state !== "pending") index++;
      session.close();
      if (index === promises.length) return { index: -1, outcome };
      if (outcome !== "done") return { index, outcome };
    }
  } finally {
    stop();
  }
}
