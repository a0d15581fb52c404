let started = 0;
function* count(from, { step } = { step: 1 }) { started++; yield from; yield from + step + this.extra; }
const finished = count(0);
finished.return();
async function* flow(a) { yield a; }
export const value = { fresh: count.call({ extra: 100 }, 5, { step: 2 }), finished, flow: flow("x"), count, started: () => started };

export const observe = async ({ fresh, finished, flow, count, started }) => [started(), fresh instanceof count, [...fresh], finished.next(), finished instanceof count, await flow.next()];
