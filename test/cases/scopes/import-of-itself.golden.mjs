const import_of_itself_mjs$ = {
  scope: ({ count }) => {
    var seen;
    return {
      set_seen($value) { seen = $value; },
      link_count: { read: () => count, get value() { return count; }, set value($value) { count = $value; } },
      anonymous: (0, () => ++count),
      anonymous2: (0, () => seen.read()),
    };
  },
};

const import_of_itself_mjs_scope$ = import_of_itself_mjs$.scope({
  count: 0,
});
import_of_itself_mjs_scope$.set_seen(import_of_itself_mjs_scope$.link_count);
export default [
  import_of_itself_mjs_scope$.anonymous,
  import_of_itself_mjs_scope$.anonymous2,
];
