/** Enough to notice a change, and too short to give a secret away. */
export const digest = (text: string | undefined): number =>
  text === undefined
    ? -1
    : Buffer.from(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
