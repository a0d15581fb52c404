const calls = [];
const make = (count) => [(() => ({ step }) => (calls.push(step), (count += step)))(), () => count];
export const value = { pairs: [make(0), make(0)], calls };

export const observe = ({ pairs: [[add, first], [, second]], calls }) => [[...calls], add({ step: 2 }), first(), second()];
