class Handle { [Symbol.for("closurepack.replace")]({ drop }) { return drop(); } }
const [first, second] = [new Handle(), new Handle()];
export const value = [first, second];
export const options = { replace: (held) => (held === first ? "by option" : undefined) };
export const expected = ["by option", undefined];
