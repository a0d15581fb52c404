function Base() { const read = () => [new.target, arguments[0]]; return read; }
class Derived extends Base {}
export const value = [new Base(1), new Derived(2), Base(3)];

export const observe = (arrows) => arrows.map((read) => read());
