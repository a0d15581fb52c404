const $invoke = (method, target, ...args) => method.apply(target, args);

const [sloppy_generator_receiver_cjs$] = (0, eval)(`[
  {
  read: function* read() { yield typeof this; yield arguments.length; },
},
]`);

const read$ = sloppy_generator_receiver_cjs$.read;
const value$ = read$.prototype;
export default [
  Object.setPrototypeOf($invoke(read$, globalThis, 1, 2), value$),
  Object.setPrototypeOf($invoke(read$, Object(5)), value$),
];
