function outer() { var fns = []; for (var i = 0; i < 2; i++) { let j = 0; fns.push(function () { return [i++, j++]; }); } return fns; }
export const value = [...outer(), ...outer()];

export const observe = (all) => [...all, ...all].map((each) => each());
