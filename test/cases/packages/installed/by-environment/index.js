const mode = process.env.CASE_MODE ?? "unset";
exports.mode = () => mode;
