// What the first objects of a hidden class showed must not be assumed of an index or a hole in a later one.
const row = (id) => ({ id, tags: [id, id] });
const rows = [1, 2, 3, 4, 5, 6, 7, 8].map(row);
rows[3][0] = "index";
Object.defineProperty(rows[4], 1, { get: () => "getter" });
Reflect.deleteProperty(rows[5].tags, 0);
rows[6].tags.extra = true;
Object.defineProperty(rows[7].tags, 0, { writable: false });
class Point { constructor(x) { this.x = x; } }
export const value = [rows, [1, 2, 3, 4].map((x) => new Point(x))];
