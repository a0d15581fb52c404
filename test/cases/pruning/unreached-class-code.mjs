import assert from "node:assert/strict";
const password = "LEFT-OUT";
class Service { static connection = password.length; static helper() { return 1; } login() { return password; } }
const { helper } = Service;
export const value = () => helper();

export const observe = (read) => read();
export const checkResult = ({ text }) => assert.doesNotMatch(text, /LEFT-OUT/);
