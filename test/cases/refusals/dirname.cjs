exports.value = () => __dirname;

exports.refusal = { code: "source-location", path: ["value", "__dirname"] };
