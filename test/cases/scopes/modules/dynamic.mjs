export let n = 0;
export const up = () => ++n;
