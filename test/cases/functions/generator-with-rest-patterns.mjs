const mark = Symbol("mark");
function* split({ first, ...others }, [head, ...tail]) { yield [first, others, head, tail]; }
export const value = { mark, started: split({ first: 1, second: 2, [mark]: 3 }, "abc") };

export const observe = ({ mark, started }) => [mark, started.next()];
