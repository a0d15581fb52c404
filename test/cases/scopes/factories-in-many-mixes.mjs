// Each factory's closures arrive together, so their variables are marked before they are read.
function pair(count) { return { add: () => ++count, read: () => count }; }
function many() { let count = 0; return { adds: [1, 2].map((step) => () => (count += step)), read: () => count }; }
function loop() { let count = 0; const adds = []; for (var i = 0; i < 2; i++) adds.push(() => ++count); return { adds, read: () => count, peek: () => -count }; }
function nested() { let count; return { add: () => (count = 1), inner: ((base) => () => [base, count])(5), read: () => count }; }
function early() { return { set: () => (late = 1), read: () => late }; let late; }

const [a, b, c] = [pair(0), pair(0), pair(0)];
const twice = (make) => [make(), make()];
export const value = { crossed: [a.add, b.read, b.add, c.read, a.read], many: twice(many), loop: twice(loop), nested: twice(nested), early: early() };

export const observe = ({ crossed, many, loop, nested, early }, attempt) => [
  [0, 0, 2, 1, 3, 4].map((index) => crossed[index]()),
  [many, loop].map(([one, other]) => [one.adds[0](), one.adds[1](), other.adds[1](), one.read(), other.read()]),
  [nested[0].add(), nested[0].inner(), nested[1].inner(), nested[1].read()],
  [attempt(early.set), attempt(early.read)],
];
