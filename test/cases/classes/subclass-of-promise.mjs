let made = 0;
class Task extends Promise { constructor(run) { super(run); this.serial = ++made; } }
export const value = [Task.resolve(1), () => made];

export const observe = async ([task, made]) => [made(), task.serial, task.constructor.name, await task];
