export default class { static self = this; }
