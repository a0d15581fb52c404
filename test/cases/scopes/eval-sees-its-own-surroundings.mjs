class Shape {
  constructor() { this.run = (code) => eval(code); }
}
class Circle extends Shape {}
export const value = { Circle, inClass: new Circle().run, atTop: (code) => eval(code), wrapper: () => typeof module };

export const observe = ({ Circle, inClass, atTop, wrapper }) => {
  const tried = (code) => { try { return atTop(code); } catch (error) { return error.name; } };
  return [
    inClass("new.target") === Circle,
    inClass("[(() => new . target.name)(), 'new.target', (function () { return new.target; })()]"),
    inClass(7),
    ["new.target", "'new.target'", "typeof require", "exports", "__dirname", "this", "undeclared = 1"].map(tried),
    wrapper(),
  ];
};
