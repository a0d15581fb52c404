const shared = { shared: true };
const rows = Array.from({ length: 80 }, (_, id) => ({ id, name: `row number ${id}`, tags: [] }));
Object.assign(rows[70], { shared, again: rows[3].tags });
rows[71].tags.length = 2;
Object.freeze(rows[72]);
export const value = [rows, shared, () => rows[5]];

export const observe = (value) => [value, value[2]()];
