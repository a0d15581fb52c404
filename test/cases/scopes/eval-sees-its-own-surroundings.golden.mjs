const $above = (home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
});
const $arguments = (isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))();

const eval_sees_its_own_surroundings_m$ = {
  scope: () => ((run) => ({ ...run.next().value, initialise: (values) => run.next(values) }))(function* () {
    class Shape {
  constructor() { this.run = (code) => eval(code); }
}
    var Circle;
    const observe = ({ Circle, inClass, atTop, wrapper }) => {
  const tried = (code) => { try { return atTop(code); } catch (error) { return error.name; } };
  return [
    inClass("new.target") === Circle,
    inClass("[(() => new . target.name)(), 'new.target', (function () { return new.target; })()]"),
    inClass(7),
    ["new.target", "'new.target'", "typeof require", "exports", "__dirname", "this", "undeclared = 1"].map(tried),
    wrapper(),
  ];
};
    const { value } = yield {
      Shape,
      set_Circle($value) { Circle = $value; },
      scope: ({ Shape: $_Shape }) => {
        const Shape = $_Shape;
        return {
          constructorScope: () => ({
            run($home, $newTarget, $arguments) { return ({ __proto__: $home, method() { return (code) => eval(((code) => {
  if (typeof code !== "string") return code;
  const pattern = /\bnew\s*\.\s*target\b/g;
  return code.replace(pattern, (text, at) => {
    try { (0, eval)("() => {" + code.replace(pattern, (each, index) => (index === at ? each : "_")) + "\n}"); } catch { return "$newTarget"; }
    return text;
  });
})((code))); } }).method.apply(this, $arguments); },
          }),
        };
      },
      atTop() { return ({ atTop: (code) => eval(((code) => {
  if (typeof code !== "string") return code;
  const pattern = /\bnew\s*\.\s*target\b/g;
  return code.replace(pattern, (text, at) => {
    try { (0, eval)("() => {" + code.replace(pattern, (each, index) => (index === at ? each : "_")) + "\n}"); } catch { return "new.@"; }
    return text;
  });
})((code))) }).atTop; },
      wrapper: () => typeof module,
    };
    return;
  }()),
  Circle: ($parent) => class Circle extends $parent {},
};

const eval_sees_its_own_surroundings_m_scope$ = eval_sees_its_own_surroundings_m$.scope();
const Shape$ = eval_sees_its_own_surroundings_m_scope$.Shape;
const Circle$ = eval_sees_its_own_surroundings_m$.Circle(Shape$);
const this$ = {
  __proto__: Circle$.prototype,
  run: undefined,
};
const inClass$ = eval_sees_its_own_surroundings_m_scope$.scope({
  Shape: Shape$,
}).constructorScope().run.call(this$, $above(Shape$.prototype), Circle$, Object.defineProperties($arguments(true), {
  length: { value: 0, writable: true, enumerable: false, configurable: true },
  [Symbol.iterator]: { value: Array.prototype.values, writable: true, enumerable: false, configurable: true },
}));
this$.run = inClass$;
const value$ = {
  Circle: Circle$,
  inClass: inClass$,
  atTop: eval_sees_its_own_surroundings_m_scope$.atTop.call(undefined),
  wrapper: eval_sees_its_own_surroundings_m_scope$.wrapper,
};
eval_sees_its_own_surroundings_m_scope$.set_Circle(Circle$);
eval_sees_its_own_surroundings_m_scope$.initialise({
  value: value$,
});
export default value$;
