import alias$ from "alias";

export default alias$.who;
