const $invoke = (method, target, ...args) => method.apply(target, args);

const generator_with_rest_patterns_mjs$ = {
  split: function* split({ first, ...others }, [head, ...tail]) { yield [first, others, head, tail]; },
};

const mark$ = Symbol("mark");
const split$ = generator_with_rest_patterns_mjs$.split;
export default {
  mark: mark$,
  started: Object.setPrototypeOf($invoke(split$, undefined, {
    first: 1,
    second: 2,
    [mark$]: 3,
  }, [
    "a",
    "b",
    "c",
  ]), split$.prototype),
};
