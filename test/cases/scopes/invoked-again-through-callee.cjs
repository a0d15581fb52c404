const made = [];
(function (id) {
  let count = 0;
  made.push(id ? () => [id, count++] : () => [id, count--]);
  if (!id) arguments.callee(1);
})(0);
exports.value = made;

exports.observe = (all) => [...all, ...all].map((each) => each());
