class A { kept() { return 1; } replaced() { return "old"; } removed() {} get half() { return 1; } set half(_) {} static gone() {} }
const old = A.prototype.replaced;
A.prototype.replaced = function () { return `new ${old.call(this)}`; };
delete A.prototype.removed;
delete A.gone;
Object.defineProperty(A.prototype, "half", { get: () => 2 });
A.prototype.constructor = Array;
export const value = A;

export const observe = (A) => [A, new A().replaced(), new A().half];
