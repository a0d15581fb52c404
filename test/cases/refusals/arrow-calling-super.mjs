let construct;
class A extends Object { constructor() { construct = () => super(); construct(); } }
new A();
export const value = construct;

export const refusal = { code: "unserializable" };
