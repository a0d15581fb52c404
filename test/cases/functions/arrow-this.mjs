function make() { return () => () => this; }
const [a, b] = [{ id: "a" }, { id: "b" }];
export const value = [a, b, make.call(a)(), make.call(b), make.call(7)(), make()(), () => this];

export const observe = ([a, b, ...arrows]) => [arrows[0]() === a, arrows[1]()() === b, ...arrows.slice(2).map((arrow) => arrow.call("other"))];
