import { createServer } from "node:net";
const settings = { size: 4, built: 0 };
const pool = createServer();
export const value = [() => pool, { pool }, () => settings.built];
export const options = { replace: (held, _, { rebuild }) => (held === pool ? rebuild(() => ({ size: settings.size, serial: ++settings.built })) : undefined) };

export const observe = ([read, { pool }, built]) => [pool, read() === pool, built()];
export const expected = [{ size: 4, serial: 1 }, true, 1];
