const arrow_this_in_nested_places_mjs$ = {
  anonymous() { return () => class { [this.key]() {} }; },
  anonymous2() { return () => class extends this.Base {}; },
  anonymous3() { return () => ({ [this.key]() {} }); },
  anonymous4() { return () => () => () => this.key; },
  anonymous5() { return async () => this.key; },
};

const this$ = {
  key: "k",
  Base: Array,
};
export default [
  arrow_this_in_nested_places_mjs$.anonymous.call(this$),
  arrow_this_in_nested_places_mjs$.anonymous2.call(this$),
  arrow_this_in_nested_places_mjs$.anonymous3.call(this$),
  arrow_this_in_nested_places_mjs$.anonymous4.call(this$),
  arrow_this_in_nested_places_mjs$.anonymous5.call(this$),
];
