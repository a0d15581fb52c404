const [queue, index] = [new Set([1]), new Map()];
const iterators = [queue.values(), index.keys(), index.values()];
iterators[0].next();
// This one is the only way to its map.
const hidden = new Map([["self", {}]]);
hidden.get("self").map = hidden;
export const value = { iterators, queue, index, behind: hidden.values() };

export const observe = ({ iterators, queue, index, behind }) => {
  queue.add(2);
  index.set("key", "value");
  behind.next().value.map.set("later", 3);
  return [...iterators, behind].map((iterator) => [...iterator]);
};
export const expected = [[2], ["key"], ["value"], [3]];
