const tag = (strings) => strings;
function make(n) { return () => (n, tag`a`); }
export const value = [make, make(1), make(2)];

export const observe = ([make, one, two]) => [one() === two(), make(3)() === one()];
