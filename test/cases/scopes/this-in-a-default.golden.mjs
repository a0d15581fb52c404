const this_in_a_default_mjs$ = {
  anonymous() { return (x = this.n) => x; },
};

export default this_in_a_default_mjs$.anonymous.call({
  n: 1,
});
