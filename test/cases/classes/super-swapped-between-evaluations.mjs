const mix = (Parent) => class extends Parent { who() { return super.who(); } };
const [A, B] = [mix(class { who() { return 1; } }), mix(class { who() { return 2; } })];
A.prototype.who = B.prototype.who;
export const value = A;

export const observe = (A) => new A().who();
