const state = new WeakMap();
exports.Box = class Box { constructor(held) { state.set(this, held); } get held() { return state.get(this); } };
