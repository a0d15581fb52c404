exports.build = () => "cjs";
