const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const [es5_inheritance_cjs$] = (0, eval)(`[
  {
  scope: () => {
    function Shape(sides) { this.sides = sides; }
    return {
      Shape,
      Square: function Square() { Shape.call(this, 4); },
    };
  },
  describe: (0, function () { return this.sides + " sides"; }),
},
]`);

const es5_inheritance_cjs_scope$ = es5_inheritance_cjs$.scope();
const Shape$ = es5_inheritance_cjs_scope$.Shape;
const value$ = Shape$.prototype;
$define(value$, {
  describe: es5_inheritance_cjs$.describe,
});
const Square$ = es5_inheritance_cjs_scope$.Square;
const value$2 = Square$.prototype;
Object.defineProperties(Square$, {
  super_: { value: Shape$, writable: true, enumerable: false, configurable: true },
});
Object.setPrototypeOf(value$2, value$);
export default {
  __proto__: value$2,
  sides: 4,
};
