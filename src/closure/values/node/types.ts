// Node's own classes, each rebuilt through its public API. A class that has no row is refused.
import { CONTEXT } from "./context.ts";
import { CRYPTO } from "./crypto.ts";
import { EMITTERS } from "./emitters.ts";
import { STACK_FRAMES } from "./errors.ts";
import { EVENT_TARGETS } from "./event-targets.ts";
import { FETCH } from "./fetch.ts";
import { HTTP } from "./http.ts";
import type { Row } from "./row.ts";
import { STREAMS } from "./streams.ts";
import { SYSTEM } from "./system.ts";
import { TEXT } from "./text.ts";

/** By the constructor's name. */
export const NODE_TYPES = new Map<string, Row>(
  [CONTEXT, CRYPTO, EMITTERS, EVENT_TARGETS, FETCH, HTTP, STACK_FRAMES, STREAMS, SYSTEM, TEXT].flatMap((rows) =>
    Object.entries(rows),
  ),
);
