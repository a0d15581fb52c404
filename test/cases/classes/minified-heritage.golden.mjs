const minified_heritage_mjs$ = {
  Base: class Base{},
  anonymous: ($parent) => class extends($parent){},
  anonymous2: ($parent) => class extends $parent{},
  anonymous3: ($parent) => class extends $parent{},
};

const Base$ = minified_heritage_mjs$.Base;
export default [
  minified_heritage_mjs$.anonymous(Base$),
  minified_heritage_mjs$.anonymous2(Base$),
  minified_heritage_mjs$.anonymous3(String),
];
