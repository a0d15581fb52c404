class Identity { constructor(object) { return object; } }
class Stamp extends Identity { #mark; constructor(object, mark) { super(object); this.#mark = mark; } static read(object) { return #mark in object ? object.#mark : "none"; } }
const objects = [{}, [], () => {}, new Map(), new Proxy({}, {}), class {}, new Date(0), Object.create(null)];
objects.forEach((object, index) => new Stamp(object, index));
export const value = [Stamp, [...objects, {}]];

export const observe = ([Stamp, objects]) => objects.map(Stamp.read);
