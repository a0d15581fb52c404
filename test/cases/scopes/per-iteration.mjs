const made = [];
for (let i = 0, first = () => i; i < 3; i++) made.push(first, () => i, () => (i += 10));
for (var shared = 0; shared < 2; shared++) made.push(() => shared++);
for (const key in { a: 1, b: 2 }) made.push(() => key);
export const value = made;

export const observe = (all) => [...all, ...all].map((each) => each());
