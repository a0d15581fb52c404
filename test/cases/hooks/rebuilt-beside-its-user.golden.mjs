const rebuilt_beside_its_user_mjs$ = {
  scope: () => {
    const connect = () => ({ open: true });
    var pool;
    var service;
    return {
      set_pool($value) { pool = $value; },
      set_service($value) { service = $value; },
      query: () => pool.open,
      connect: () => ({ ...connect(), by: service.name }),
      anonymous: (0, () => connect()),
    };
  },
};

const rebuilt_beside_its_user_mjs_scope$ = rebuilt_beside_its_user_mjs$.scope();
const fn$ = rebuilt_beside_its_user_mjs_scope$.anonymous;
const query$ = rebuilt_beside_its_user_mjs_scope$.query;
const connect$ = rebuilt_beside_its_user_mjs_scope$.connect;
const value$ = {
  query: query$,
  connect: connect$,
  name: "service",
};
rebuilt_beside_its_user_mjs_scope$.set_service(value$);
const pool$ = (0, fn$)();
rebuilt_beside_its_user_mjs_scope$.set_pool(pool$);
export default value$;
