const state = { mode: "default" };
exports.state = state;
exports.read = () => state.mode;
