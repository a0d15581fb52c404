const helpers = { Make: function () { this.made = new.target.extra; }, self() { return helpers; }, extra: 1 };
helpers.Make.extra = "kept";
export const value = () => [new helpers.Make().made, helpers.self().extra];

export const observe = (read) => read();
