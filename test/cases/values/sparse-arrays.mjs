const far = [1];
far[4_000_000_000] = far;
far[2 ** 32 - 1] = "no index";
export const value = [[, , 1, , undefined, ,], new Array(5), far, Object.assign([1, 2], { label: "x", "-1": 0 }), Object.defineProperty([1], "length", { writable: false })];
