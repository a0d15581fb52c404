export default -0;
