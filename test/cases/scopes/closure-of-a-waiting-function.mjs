let read;
(async () => { let state = "waiting"; read = () => state; await new Promise(() => {}); state = "done"; })();
export const value = read;

export const observe = (read) => read();
