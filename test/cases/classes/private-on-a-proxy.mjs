const log = [];
class Model {
  constructor() {
    return new Proxy(this, {
      defineProperty: (target, key, descriptor) => (log.push(key), Reflect.defineProperty(target, key, descriptor)),
      ownKeys: (target) => (log.push("keys"), Reflect.ownKeys(target)),
    });
  }
}
class User extends Model {
  name = "".concat("nobody");
  #visits = 0;
  role = "guest";
  static visit = (user) => ++user.#visits;
}
const user = Object.assign(new User(), { name: "ada", role: "admin" });
User.visit(user);
log.length = 0;
export const value = { log, user, User };

export const observe = ({ log, user, User }) => [[...log], user.name, user.role, User.visit(user), (user.age = 36), log];
