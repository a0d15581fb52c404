import { Client } from "patched";
Client.prototype.send = () => "patched";
export const value = () => new Client().send();

export const observe = (read) => read();
