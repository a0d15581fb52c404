const closure_of_a_waiting_function_mj$ = {
  scope: ({ state }) => ({ read: () => state }).read,
};

export default closure_of_a_waiting_function_mj$.scope({
  state: "waiting",
});
