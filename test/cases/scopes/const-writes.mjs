const fixed = 1;
export const value = [() => { fixed = 2; }, () => fixed++, () => ({ fixed } = {}), () => (fixed ||= 2), () => { for (fixed of [1]); }, () => fixed];

export const observe = (all, attempt) => all.map(attempt);
