/** The source of a regular expression that matches the text. It is not for the `u` or `v` flag. */
export const escaped = (text: string): string => text.replaceAll(/[^\w\s]/g, "\\$&");
