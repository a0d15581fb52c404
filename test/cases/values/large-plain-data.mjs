export const value = Array.from({ length: 60 }, (_, id) => ({ id, zero: id === 50 ? -0 : 0, text: "\ud800'\\", ["__proto__"]: id, gap: id === 55 ? undefined : null }));
