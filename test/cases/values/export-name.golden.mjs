const export_name_mjs$ = {
  value: () => "named",
};

const not_an_identifier$ = export_name_mjs$.value;
export { not_an_identifier$ as "not an \"identifier\"" };
