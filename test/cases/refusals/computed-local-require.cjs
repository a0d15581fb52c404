exports.value = (name) => require(`./modules/${name}.cjs`);

exports.refusal = { code: "unresolved-module" };
