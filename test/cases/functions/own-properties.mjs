function renamed(a) {}
Object.defineProperty(renamed, "name", { value: renamed });
const stripped = (a) => a;
delete stripped.name;
delete stripped.length;
const reordered = function () {};
delete reordered.length;
reordered.first = 1;
Object.defineProperty(reordered, "length", { get: () => 9 });
reordered.prototype = null;
export const value = [renamed, stripped, reordered];
