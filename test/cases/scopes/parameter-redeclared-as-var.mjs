function make(n, held) { if (held) return () => [n, held()]; var held = () => n; return held; }
export const value = make(2, make(1));

export const observe = (read) => read();
