const index_js$ = {
  scope: () => {
    var exports;
    return {
      set_exports($value) { exports = $value; },
      run: (0, () => exports.plugins.map((plugin) => plugin())),
    };
  },
};

const plugin_pushed_mjs$ = {
  scope: ({ calls }) => {
    var run;
    return {
      set_run($value) { run = $value; },
      anonymous: (0, () => ++calls),
      value: () => [run(), calls],
    };
  },
};

const index_js_scope$ = index_js$.scope();
const plugin_pushed_mjs_scope$ = plugin_pushed_mjs$.scope({
  calls: 0,
});
index_js_scope$.set_exports({
  plugins: [
    plugin_pushed_mjs_scope$.anonymous,
  ],
});
plugin_pushed_mjs_scope$.set_run(index_js_scope$.run);
export default plugin_pushed_mjs_scope$.value;
