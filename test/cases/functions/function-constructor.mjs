export const value = [new Function("a", "b = 2", "return [a + b, typeof this, typeof anonymous] // end"), (async () => {}).constructor("return 1"), (0, eval)("(n => () => n++)(3)")];

export const observe = async ([made, later, counter]) => [made.name, made(1), await later(), counter(), counter()];
