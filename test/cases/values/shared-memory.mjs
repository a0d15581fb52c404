export const value = new Int32Array(new SharedArrayBuffer(8)).fill(3);

export const observe = (view) => [[...view], view.buffer instanceof SharedArrayBuffer];
