import type { Session } from "./session.ts";

/** Whether the process has a thread of JavaScript besides this one. */
export function hasOtherThreads(session: Session): boolean {
  if (!process.getBuiltinModule("node:worker_threads").isMainThread) return true;
  const workers = session.collect("NodeWorker.attachedToWorker", "NodeWorker.enable", {
    waitForDebuggerOnStart: false,
  });
  session.post("NodeWorker.disable");
  return workers.length > 0;
}
