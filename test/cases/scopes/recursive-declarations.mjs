function make() { let depth = 0; function even(n) { depth++; return n ? odd(n - 1) : depth; } function odd(n) { return even(n); } const swap = () => { odd = () => "swapped"; }; return [even, swap]; }
const [a, b] = [make(), make()];
export const value = [a[0], b[1], b[0]];

export const observe = ([first, swap, second]) => [swap(), first(2), second(2)];
