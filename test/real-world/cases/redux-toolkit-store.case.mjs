import { configureStore, createAsyncThunk, createSelector, createSlice } from "@reduxjs/toolkit";

const restock = createAsyncThunk("cart/restock", async (item) => item.toUpperCase());
const cart = createSlice({
  name: "cart",
  initialState: { items: [] },
  reducers: { add: (state, { payload }) => void state.items.push(payload) },
  extraReducers: (builder) =>
    builder.addCase(restock.fulfilled, (state, { payload }) => void state.items.push(payload)),
});
const store = configureStore({ reducer: { cart: cart.reducer } });
const summary = createSelector([(state) => state.cart.items], (items) => items.join("+"));
store.dispatch(cart.actions.add("tea"));
summary(store.getState());

export const subject = async (item) => {
  await store.dispatch(restock(item));
  return [summary(store.getState()), summary.recomputations()];
};

export const probe = (handler) => handler("jam");
