function early() { return [() => late, () => typeof late, () => { late = 1; }]; let late; }
export const value = early();

export const observe = (all, attempt) => all.map(attempt);
