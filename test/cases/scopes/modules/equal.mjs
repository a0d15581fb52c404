export let a = 0, b = 0;
export const upB = () => ++b;
