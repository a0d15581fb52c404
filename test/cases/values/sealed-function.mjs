export const value = [Object.seal(function () {}), Object.seal(async function* () {})];
