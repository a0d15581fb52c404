// Walks a live value into a graph. A pass that had to wait for anything is thrown away, so the graph that comes out
// was read with no other task in between.
import { Refusal, SerializeError } from "../errors.ts";
import type { Settings } from "../options.ts";
import { Session } from "../v8/session.ts";
import { waitFor } from "../wait.ts";
import type { Graph } from "./graph.ts";
import { Replacements } from "./hook.ts";
import { pathTo } from "./paths.ts";
import { waitForPromises } from "./waiting.ts";
import { type Memory, Walk } from "./walk.ts";

const CHEAP_TO_REDO = 300;
const MOST_WAITS = 10;

export async function capture(root: unknown, settings: Settings): Promise<Graph> {
  const { signal, promiseTimeout } = settings;
  const session = new Session();
  const memory: Memory = {
    replacements: new Replacements(settings.replace),
    choices: { copied: new Map(), opened: new Set(), looksInside: false },
    reloaded: new Set(),
  };
  let waits = 0;
  let deadline: number | undefined;

  const pause = async (awaited: Promise<void>[], what: string): Promise<void> => {
    session.close();
    const outcome = await waitFor(Promise.all(awaited), signal);
    signal?.throwIfAborted();
    if (outcome === "never")
      throw new SerializeError(
        "pending-promise",
        `${what} can never finish`,
        "Nothing is left running that could settle it.",
      );
  };

  const awaitPromises = async ({ nodes, pendingPromises }: Walk): Promise<void> => {
    session.close();
    deadline ??= performance.now() + promiseTimeout;
    const { index, outcome } = await waitForPromises(
      session,
      pendingPromises.map(nodes.liveValue) as object[],
      signal,
      deadline,
    );
    signal?.throwIfAborted();
    // A program can also keep replacing its promises with new ones.
    const culprit =
      pendingPromises[index] ?? (++waits > MOST_WAITS && performance.now() > deadline ? pendingPromises[0] : undefined);
    if (!culprit) return;
    const what =
      outcome === "never"
        ? "a promise that can never settle"
        : `a promise that is still pending after ${promiseTimeout} ms`;
    throw new Refusal(
      what,
      "pending-promise",
      "Settle it first, create it inside the function, or raise `promiseTimeout`.",
    ).at(pathTo(culprit));
  };

  try {
    for (;;) {
      signal?.throwIfAborted();
      const walk = new Walk(root, settings, session, memory);
      let awaited = walk.advance();
      const isTorn = awaited.length > 0;
      // Going on finds all else that has to be waited for. Early in a pass, starting over is cheaper.
      const goesOn = walk.nodes.all.length > CHEAP_TO_REDO;
      for (; awaited.length > 0; awaited = goesOn ? walk.advance() : [])
        await pause(awaited, "a module that the value imports");
      if (isTorn && !goesOn) continue;
      signal?.throwIfAborted();
      const answers = memory.replacements.awaited.splice(0);
      if (answers.length > 0) await pause(answers, "a promise that `replace` returned");
      else if (walk.pendingPromises.length > 0) await awaitPromises(walk);
      else {
        const { isSound, awaited } = walk.review();
        if (awaited.length > 0) await pause(awaited, "a fresh load of a package");
        else if (isSound && !isTorn) return walk.finish();
      }
    }
  } catch (error) {
    throw error instanceof Refusal ? error.at([]) : error;
  } finally {
    session.close();
  }
}
