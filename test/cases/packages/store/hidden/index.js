exports.Thing = class Thing { kind() { return "hidden thing"; } };
