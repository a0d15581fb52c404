const box = { run: () => "first", hidden: "seen" };
export const value = [() => box.run(), (next) => { box.run = next; }];

export const observe = ([run, store]) => [run(), store(function () { return this.hidden; }), run()];
