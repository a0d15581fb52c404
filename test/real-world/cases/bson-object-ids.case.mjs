import { BSON, Decimal128, ObjectId } from "bson";

const [owner, price] = [new ObjectId("65e1a7a0c2a4f1b2c3d4e5f6"), Decimal128.fromString("1.50")];
// The middle of an id is drawn once for each process, and two deployed copies must not share it.
const made = new ObjectId().toHexString().slice(8, 18);
const { pid } = process;

export const subject = async () => {
  const back = BSON.deserialize(BSON.serialize({ owner, price }));
  const isOwnId = (new ObjectId().toHexString().slice(8, 18) === made) === (process.pid === pid);
  return [back.owner.equals(owner), owner instanceof ObjectId, String(back.price), owner.getTimestamp(), isOwnId];
};
