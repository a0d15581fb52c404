const closure_of_a_waiting_function_mj$ = {
  scope: ({ state }) => ({
    read: () => state,
  }),
};

export default closure_of_a_waiting_function_mj$.scope({
  state: "waiting",
}).read;
