let ran = 0;
function make() { return [(a = ran++, { b = ran++, ...rest } = {}, [c] = [ran++]) => this.id, async ({ [(ran++, "k")]: k } = {}) => this.id]; }
export const value = [() => ran, make.call({ id: 1 })[0]];

export const observe = ([ran, arrow]) => [ran(), arrow(), ran()];
