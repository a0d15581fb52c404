/** Enough to notice a change, and too short to give a secret away. */
export function digest(data: string | Uint8Array | undefined): number {
  if (data === undefined) return -1;
  let sum = 0x811c9dc5;
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let index = 0; index < bytes.length; index++) sum = Math.imul(sum ^ bytes[index]!, 0x01000193);
  return sum >>> 0;
}
