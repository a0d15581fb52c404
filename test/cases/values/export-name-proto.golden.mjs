const __proto_$ = {
  own: true,
};
export { __proto_$ as "__proto__" };
