const admin = { role: "admin" };
export const value = { users: [admin] };
export const options = { replace: (held, _, { refuse }) => (held === admin ? refuse("admins stay here") : undefined) };

export const refusal = { code: "forbidden", path: ["value", ".users", "[0]"] };
