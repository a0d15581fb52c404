const $fulfilled = (value) => new Promise((resolve) => resolve(value));

export default $fulfilled(undefined);
