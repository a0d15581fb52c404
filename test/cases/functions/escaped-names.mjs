const \u0024parent = "mine";
class A extends Object { static m() { return \u0024parent; } }
export const value = A;

export const observe = (A) => A.m();
