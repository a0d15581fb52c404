const sealed_function_mjs$ = {
  anonymous: (0, function () {}),
  anonymous2: (0, async function* () {}),
};

export default [
  Object.seal(sealed_function_mjs$.anonymous),
  Object.seal(sealed_function_mjs$.anonymous2),
];
