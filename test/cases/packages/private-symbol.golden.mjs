const index_js$ = {
  scope: ({ brand }) => ({
    Point: class Point { constructor(x) { this.x = x; this[brand] = true; } },
    isPoint: (value) => value[brand] === true,
  }),
  double: (n) => n * 2,
};

const private_symbol_mjs$ = {
  scope: ({ plain, point }) => ({
    value: () => [plain.isPoint(point), plain.isPoint(new plain.Point(1)), plain.nested.double(2)],
  }),
};

const value$ = Symbol("brand");
const index_js_scope$ = index_js$.scope({
  brand: value$,
});
const Point$ = index_js_scope$.Point;
export default private_symbol_mjs$.scope({
  plain: {
    Point: Point$,
    isPoint: index_js_scope$.isPoint,
    nested: {
      double: index_js$.double,
    },
  },
  point: {
    __proto__: Point$.prototype,
    x: 2,
    [value$]: true,
  },
}).value;
