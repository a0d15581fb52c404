export let count = 0;
export const up = () => ++count;
export function receiver() { return this; }
export { count as "other name", count as default };
export let swap = function () { swap = function () { return [typeof this]; }; };
