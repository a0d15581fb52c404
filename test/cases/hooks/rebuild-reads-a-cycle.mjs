const app = { settings: { size: 3 }, pool: {} };
const { pool } = app;
export const value = app;
export const options = { replace: (held, _, { rebuild }) => (held === pool ? rebuild(() => ({ size: app.settings.size })) : undefined) };

export const observe = (app) => app.pool;
export const expected = { size: 3 };
