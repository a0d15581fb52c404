const url = new URL("https://user@example.test:8080/a b?x=1#top");
export const value = { url, query: url.searchParams, loose: new URLSearchParams("a=1&a=2") };

export const observe = ({ url, query, loose }) => [query.append("y", "2"), url.href, loose.getAll("a")];
