const $finishedGenerator = (isAsync) => {
  const generator = (isAsync ? async function* () {} : function* () {})();
  generator.return();
  return generator;
};
const $invoke = (method, target, ...args) => method.apply(target, args);

const generator_objects_mjs$ = {
  scope: ({ started }) => ({
    count: function* count(from, { step } = { step: 1 }) { started++; yield from; yield from + step + this.extra; },
    started: () => started,
  }),
  flow: async function* flow(a) { yield a; },
};

const generator_objects_mjs_scope$ = generator_objects_mjs$.scope({
  started: 0,
});
const count$ = generator_objects_mjs_scope$.count;
const value$ = count$.prototype;
const flow$ = generator_objects_mjs$.flow;
export default {
  fresh: Object.setPrototypeOf($invoke(count$, {
    extra: 100,
  }, 5, {
    step: 2,
  }), value$),
  finished: Object.setPrototypeOf($finishedGenerator(false), value$),
  flow: Object.setPrototypeOf($invoke(flow$, undefined, "x"), flow$.prototype),
  count: count$,
  started: generator_objects_mjs_scope$.started,
};
