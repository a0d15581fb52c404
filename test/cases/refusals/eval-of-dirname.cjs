exports.value = () => eval("__dirname");

exports.refusal = { code: "unsupported", path: ["__dirname"] };
