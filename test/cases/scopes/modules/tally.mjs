export let total = 0;
export function add() { total++; }
export { total as "10", total as "9" };
