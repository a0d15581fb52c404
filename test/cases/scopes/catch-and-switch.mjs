const made = [];
for (const thrown of [1, 1]) try { throw thrown; } catch (error) { made.push(() => error++, () => error); }
try { throw { a: 1 }; } catch ({ a, b = () => a++ }) { made.push(b, () => a); }
switch (1) { case 1: let n = 0; made.push(() => n++, () => n); }
export const value = made;

export const observe = (all) => [...all, ...all].map((each) => each());
