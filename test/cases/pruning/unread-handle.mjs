import { createServer } from "node:net";
const app = { server: createServer(), name: "app" };
export const value = () => app.name;

export const observe = (read) => read();
