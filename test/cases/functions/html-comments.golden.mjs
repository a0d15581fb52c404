const [html_comments_cjs$] = (0, eval)(`[
  {
  value: (0, (a, b) => {
  return a <!--b
}),
},
]`);

export default html_comments_cjs$.value;
