exports.value = (a, b) => {
  return a <!--b
};

exports.observe = (fn) => fn(5, 3);
