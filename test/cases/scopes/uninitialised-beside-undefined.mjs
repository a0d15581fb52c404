function make(stop) { const read = () => late; if (stop) return read; let late; return read; }
export const value = [make(true), make(false)];

export const observe = (all, attempt) => all.map(attempt);
