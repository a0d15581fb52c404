const made = [];
for (let i = 0; made.push(() => i++), i < 1; made.push(() => i++), i++);
let n = 0;
while (n++ < 2 && made.push(((own) => () => own++)(0)));
export const value = made;

export const observe = (all) => [...all, ...all].map((each) => each());
