import assert from "node:assert/strict";
const logger = { level: "info", transport: { key: "LEFT-OUT" } };
export const value = () => { logger.transport = null; return logger.level; };

export const observe = (read) => read();
export const checkResult = ({ text }) => assert.doesNotMatch(text, /LEFT-OUT/);
