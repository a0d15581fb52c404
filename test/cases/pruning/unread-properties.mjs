import assert from "node:assert/strict";
const config = { db: { host: "db.test", password: "LEFT-OUT" }, port: 80, debug: { token: "LEFT-OUT" } };
const unmentioned = "LEFT-OUT";
export const keepsItInScope = () => unmentioned;
export const value = () => { const { port } = config; return [config.db?.["host"], port, typeof config.debug, config.missing]; };

export const observe = (read) => read();
export const checkResult = ({ text }) => assert.doesNotMatch(text, /LEFT-OUT/);
