import plain from "plain";
const point = new plain.Point(2);
export const value = () => [plain.isPoint(point), plain.isPoint(new plain.Point(1)), plain.nested.double(2)];

export const observe = (read) => read();
