const holder = { method(a) {}, get read() { return 1; }, async *stream(a, b) {}, "two words"() {}, 1e3() {}, async() {}, get() {}, function() {}, constructor() {} };
export const value = [function () {}, function named(a, b = 1, c) {}, (...rest) => rest, async (x) => x, async function waits() {}, function* counts() {}, async function* flows() {}, holder];
