/** Joins what `line` gives for 0 to count - 1. */
export const repeat = (count, line, separator = "\n") =>
  Array.from({ length: count }, (_, index) => line(index)).join(separator);

/** Source of `mix`, which folds a number into a checksum. Order and every term count. */
export const MIX = "const mix = (sum, value) => (Math.imul(sum, 31) + value) | 0;";
