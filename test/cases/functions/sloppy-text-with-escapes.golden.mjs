const [sloppy_text_with_escapes_cjs$] = (0, eval)(`[
  {
  value: (0, function () { return [typeof this, String.raw\`\\u{\${1}\\\`\`, "\\\\\${x}", /\\\`\\$\\{/.source, \`a
  b\`]; }),
},
]`);

export default sloppy_text_with_escapes_cjs$.value;
