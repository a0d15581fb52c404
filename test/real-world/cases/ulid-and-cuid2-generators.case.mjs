import { createId, init, isCuid } from "@paralleldrive/cuid2";
import { decodeTime, monotonicFactory } from "ulid";

const nextUlid = monotonicFactory();
const shortId = init({ length: 10 });
createId();

export const subject = async (time) => {
  const [first, second] = [nextUlid(time), nextUlid(time)];
  return [decodeTime(first), first < second, isCuid(createId()), shortId().length];
};

export const probe = (handler) => handler(1_700_000_000_000);
