let options;
exports.init = (given) => { options ??= given; };
exports.region = () => { if (!options) options = { region: "default" }; return options.region; };
