const marked = () => ["MARK"];
class Box { #held = "MARK"; read() { return this.#held; } }
const variable = "MARK";
export const value = [new Box(), new Map([["MARK", "MARK"]]), new Set(["MARK"]), Promise.resolve("MARK"), Array.of.bind(null, "MARK"), () => variable, (function () { return () => this; }).call("MARK"), new Error("x", { cause: "MARK" }), marked()];
export const options = { replace: (held) => (held === "MARK" ? "new" : undefined) };

export const observe = async ([box, map, set, promise, bound, read, self, error, list]) => [box.read(), ...[...map].flat(), ...set, await promise, ...bound(), read(), self(), error.cause, ...list];
export const expected = Array(10).fill("new");
