// HTTP agents and servers that hold no connection.
import { scriptOf } from "../../../v8/scripts.ts";
import type { Session } from "../../../v8/session.ts";
import { ownValue } from "../../reflect.ts";
import type { Recipe } from "../recipe.ts";
import { emitter, plainEmitter } from "./emitters.ts";
import { builtIn, hidden, refuseIf, type Rows } from "./row.ts";

const isPublic = (key: string): boolean => !key.startsWith("_");
const countIn = (table: unknown): number => Reflect.ownKeys(table ?? {}).length;

function agent(value: object, _: unknown, prototype: object): Recipe | undefined {
  const options = ownValue(value, "options") as object | undefined;
  if (!options) return plainEmitter(value);
  refuseIf(
    ["requests", "sockets", "freeSockets"].some((key) => countIn(ownValue(value, key)) > 0),
    "an HTTP agent with an open socket",
  );
  // The other options are read from properties at each request.
  const proxyEnv = ownValue(options, "proxyEnv");
  const settings = proxyEnv
    ? { proxyEnv, protocol: ownValue(value, "protocol"), keepAlive: ownValue(value, "keepAlive") }
    : {};
  return emitter(value, prototype, { options: settings, isPublic });
}

/** A framework such as Fastify makes its server early, and a handler that injects requests never starts it. */
function server(value: object, session: Session, prototype: object): Recipe {
  refuseIf(prototype !== builtIn("node:http").Server.prototype, "a server");
  refuseIf(
    ownValue(value, "_handle") || ownValue(value, "_connections") || ownValue(value, "_listeningId") !== 1,
    "a server that has been started",
  );
  const uniqueHeaders = hidden<Set<string>>(value, "kUniqueHeaders");
  const options = {
    IncomingMessage: hidden(value, "IncomingMessage"),
    ServerResponse: hidden(value, "ServerResponse"),
    ...(uniqueHeaders && { uniqueHeaders: [...uniqueHeaders] }),
    ...(hidden(value, "OptimizeEmptyRequestsOption") === true && { optimizeEmptyRequests: true }),
  };
  const isDefault = (member: unknown): boolean =>
    typeof member === "function" && scriptOf(session, member)?.isNodeInternal === true;
  return emitter(value, prototype, { options, isPublic: (key) => isPublic(key) && !isDefault(ownValue(value, key)) });
}

export const HTTP: Rows = { Agent: agent, Server: server };
