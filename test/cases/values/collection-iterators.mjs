const map = new Map([["a", 1], ["b", 2], ["c", 3]]);
const [entries, ended, atEnd, orphan] = [map.entries(), map.keys(), map.values(), new Set([1, 2]).entries()];
entries.next();
Array.from(ended);
atEnd.next(), atEnd.next(), atEnd.next();
map.delete("a");
export const value = { map, iterators: [entries, ended, atEnd, orphan] };

export const observe = ({ map, iterators }) => (map.set("d", 4), iterators.map((each) => [...each]));
