class Base { who() { return this.id; } }
class Derived extends Base { id = 1; later() { return [() => super.who(), () => () => super.who()]; } }
const [direct, outer] = new Derived().later();
export const value = [direct, outer()];

export const observe = (arrows) => arrows.map((arrow) => arrow());
