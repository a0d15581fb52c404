const rebuild_the_root_mjs$ = {
  anonymous: (0, () => "built"),
};

const value$ = (0, rebuild_the_root_mjs$.anonymous)();
export default value$;
