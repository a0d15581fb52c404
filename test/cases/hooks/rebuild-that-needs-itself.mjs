const pool = { size: 1 };
export const value = () => pool;
export const options = { replace: (held, _, { rebuild }) => (held === pool ? rebuild(() => ({ size: pool.size })) : undefined) };

export const refusal = { path: ["value", "pool"] };
