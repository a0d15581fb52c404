import assert_strict$ from "node:assert/strict";

const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

const captures_lists_eval_mjs$ = {
  scope: ({ assert: $_assert, forced: $_forced }) => ((run) => ({ ...run.next().value, initialise: (values) => run.next(values) }))(function* () {
    const assert = $_assert;
    const forced = $_forced;
    function make(local) { return () => eval("local"); }
    const observe = (read) => read();
    const checkResult = ({ captures }) => assert.match(captures.find(({ name }) => name === "forced").reason, /eval/);
    const { value } = yield {
      makeScope: ({ local }) => ({
        anonymous($newTarget, $arguments) { return ({ method() { return () => eval("local"); } }).method.apply(this, $arguments); },
      }),
    };
    return;
  }()),
};

const captures_lists_eval_mjs_scope$ = captures_lists_eval_mjs$.scope({
  assert: assert_strict$,
  forced: "pulled in",
});
const value$ = captures_lists_eval_mjs_scope$.makeScope({
  local: "pulled in",
}).anonymous.call(undefined, undefined, Object.defineProperties($arguments(true), {
  "0": { value: "pulled in", writable: true, enumerable: true, configurable: true },
  length: { value: 1, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
}));
captures_lists_eval_mjs_scope$.initialise({
  value: value$,
});
export default value$;
