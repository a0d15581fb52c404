const [$parent, $keys, $expose, $newTarget, $0, _0, \u0024templates] = [1, 2, 3, 4, 5, 6, 7];
class A extends Object { #p = $parent; [$keys] = $expose; m() { return [this.#p, $newTarget, $0, $templates]; } }
export const value = [new A(), () => { _0 = 1; }];

export const observe = ([a, write], attempt) => [a.m(), new a.constructor(), attempt(write)];
