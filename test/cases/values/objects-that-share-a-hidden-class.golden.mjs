const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const objects_that_share_a_hidden_clas$ = {
  get: () => "getter",
  Point: class Point { constructor(x) { this.x = x; } },
};

const value$ = objects_that_share_a_hidden_clas$.Point.prototype;
export default [
  [
    {
      id: 1,
      tags: [
        1,
        1,
      ],
    },
    {
      id: 2,
      tags: [
        2,
        2,
      ],
    },
    {
      id: 3,
      tags: [
        3,
        3,
      ],
    },
    {
      "0": "index",
      id: 4,
      tags: [
        4,
        4,
      ],
    },
    Object.defineProperties({}, {
      "1": { get: objects_that_share_a_hidden_clas$.get, set: undefined, enumerable: false, configurable: false },
      id: { value: 5, writable: true, enumerable: true, configurable: true },
      tags: { value: [
        5,
        5,
      ], writable: true, enumerable: true, configurable: true },
    }),
    {
      id: 6,
      tags: $define(Object.assign([], { length: 2 }), {
        "1": 6,
      }),
    },
    {
      id: 7,
      tags: $define([
        7,
        7,
      ], {
        extra: true,
      }),
    },
    {
      id: 8,
      tags: Object.defineProperties(Object.assign([], { length: 2 }), {
        "0": { value: 8, writable: false, enumerable: true, configurable: true },
        "1": { value: 8, writable: true, enumerable: true, configurable: true },
      }),
    },
  ],
  [
    {
      __proto__: value$,
      x: 1,
    },
    {
      __proto__: value$,
      x: 2,
    },
    {
      __proto__: value$,
      x: 3,
    },
    {
      __proto__: value$,
      x: 4,
    },
  ],
];
