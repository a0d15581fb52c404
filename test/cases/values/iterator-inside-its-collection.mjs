const pool = { members: new Map(), waiting: new Set() };
for (const name of ["a", "b", "c"]) pool.waiting.add(pool.members.set(name, { name, pool }).get(name));
pool.turns = [pool.members.entries(), pool.waiting.values()];
for (const turn of pool.turns) turn.next();
export const value = pool;

export const observe = ({ members, waiting, turns }) => [members, waiting, turns.map((turn) => [...turn])];
