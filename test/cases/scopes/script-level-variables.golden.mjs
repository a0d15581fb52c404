const eval$2 = {
  scope: ({ scriptCount }) => ({
    anonymous: (0, () => scriptCount.read() + 0),
  }),
};

const script_level_variables_mjs$ = {
  scope: ({ scriptCount }) => ({
    anonymous: (0, () => scriptCount.read()),
  }),
};

const [eval$] = (0, eval)(`[
  {
  scope: ({ scriptCount }) => ({
    link_scriptCount: { read: () => scriptCount, get value() { return scriptCount; }, set value($value) { scriptCount = $value; } },
    anonymous: (0, () => scriptCount++),
  }),
},
]`);

const eval_scope$ = eval$.scope({
  scriptCount: 1,
});
const value$ = eval_scope$.link_scriptCount;
export default [
  eval_scope$.anonymous,
  eval$2.scope({
    scriptCount: value$,
  }).anonymous,
  script_level_variables_mjs$.scope({
    scriptCount: value$,
  }).anonymous,
];
