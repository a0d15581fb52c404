import simple$ from "simple";

const imported_mjs$ = {
  scope: ({ double, Point, point }) => ({
    value: () => [double(point.x), point instanceof Point],
  }),
};

export default imported_mjs$.scope({
  double: simple$.double,
  Point: simple$.Point,
  point: {
    __proto__: simple$.Point.prototype,
    x: 2,
  },
}).value;
