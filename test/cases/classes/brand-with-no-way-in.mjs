class Given { constructor(object) { return object; } }
class Marked extends Given { set #mark(_) {} }
const marked = new Marked({});
export const value = (object = marked) => new Marked(object) === object;

export const observe = (mark, attempt) => [attempt(mark), mark({})];
