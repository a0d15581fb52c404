export const value = (function () { return arguments; })(1, "two");

export const observe = (args, attempt) => [[...args], Object.prototype.toString.call(args), attempt(() => args.callee)];
