import assert from "node:assert/strict";
const config = { db: { host: "db.test", password: "LEFT-OUT" }, mail: { host: "mail.test", port: 25 } };
export const value = () => { const { db, mail } = config; const same = db; return [same.host, mail]; };

export const observe = (read) => read();
export const checkResult = ({ text }) => assert.doesNotMatch(text, /LEFT-OUT/);
