export function receiver() { return this; }
export const reassign = () => void (receiver = function () { return this; });
