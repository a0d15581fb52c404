const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const class_and_function_properties_mj$ = {
  scope: () => {
    var helpers;
    return {
      set_helpers($value) { helpers = $value; },
      self() { return helpers; },
      value: () => [new helpers.Make().made, helpers.self().extra],
    };
  },
  Make: function () { this.made = new.target.extra; },
};

const class_and_function_properties_mj_scope$ = class_and_function_properties_mj$.scope();
class_and_function_properties_mj_scope$.set_helpers({
  Make: $define(class_and_function_properties_mj$.Make, {
    extra: "kept",
  }),
  self: class_and_function_properties_mj_scope$.self,
  extra: 1,
});
export default class_and_function_properties_mj_scope$.value;
