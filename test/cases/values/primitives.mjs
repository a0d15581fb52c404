export const value = [undefined, null, true, 0, -0, NaN, Infinity, -Infinity, 5e-324, 1e21, -(2n ** 70n), "", "\0\r\n\u2028\ud800`${a}`</script>\\"];
