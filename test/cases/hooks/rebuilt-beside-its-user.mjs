const connect = () => ({ open: true });
const pool = connect();
const service = { query: () => pool.open, connect: () => ({ ...connect(), by: service.name }), name: "service" };
export const value = service;
export const options = { replace: (held, _, { rebuild }) => (held === pool ? rebuild(() => connect()) : undefined) };

export const observe = (service) => [service.query(), service.connect()];
