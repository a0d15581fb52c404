// Addresses, and what the file system says of a file.
import type { BlockList } from "node:net";
import type { Session } from "../../../v8/session.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { builtIn, hidden, readAll, refuseIf, type Rows, type Steps } from "./row.ts";

function ruleStep(rule: string): Steps[number] {
  const { addAddress, addRange, addSubnet } = builtIn("node:net").BlockList.prototype;
  const [kind, label, text] = rule.split(" ") as [string, string, string];
  const [family, [first, second]] = [label.toLowerCase(), text.split(/[-/]/)];
  if (kind === "Address:") return [addAddress, first, family];
  refuseIf(kind !== "Range:" && kind !== "Subnet:", `a BlockList with the rule "${rule}"`);
  return kind === "Range:" ? [addRange, first, second, family] : [addSubnet, first, Number(second), family];
}

function blockList(value: BlockList, _: unknown, prototype: object): Recipe {
  const { BlockList } = builtIn("node:net");
  // `rules` lists the newest first.
  const steps = (Reflect.get(prototype, "rules", value) as string[]).toReversed().map(ruleStep);
  return { callee: BlockList, args: [], steps, keys: keysBeyond(value, new BlockList()) };
}

function socketAddress(value: object, _: unknown, prototype: object): Recipe {
  const { SocketAddress } = builtIn("node:net");
  return {
    callee: SocketAddress,
    args: [readAll(prototype, value, "address port family flowlabel")],
    keys: keysBeyond(value, new SocketAddress({})),
  };
}

/** All of its state is in public fields, apart from the digits below a microsecond that only Temporal shows. */
function stats(value: object, _: unknown, prototype: object): Recipe {
  const keys = Reflect.ownKeys(value).filter((key) => !/^Symbol\(k?partial\w+Ns\)$/i.test(String(key)));
  return { callee: Object.create, args: [prototype], prototype, keys };
}

/** No export leads to the class, so any folder's instance serves as the shell. */
function bigIntStats(value: object, session: Session, prototype: object): Recipe {
  return { ...stats(value, session, prototype), callee: builtIn("node:fs").statSync, args: [".", { bigint: true }] };
}

function directoryEntry(value: object): Recipe {
  const { Dirent } = builtIn("node:fs");
  const keys = Reflect.ownKeys(value).filter((key) => String(key) !== "Symbol(type)");
  return { callee: Dirent, args: ["", hidden(value, "type")], keys };
}

export const SYSTEM: Rows = {
  BlockList: blockList,
  SocketAddress: socketAddress,
  Stats: stats,
  BigIntStats: bigIntStats,
  Dirent: directoryEntry,
};
