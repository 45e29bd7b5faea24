// @ts-check
// Programs of one line of output, each of which uses one member. Node 10 can run them.

/** @typedef {import('./subjects.mjs').Subject} Subject */

const HELPERS = `
const show = (value) =>
  typeof value === 'string' ? JSON.stringify(value)
  : typeof value === 'function' ? 'function'
  : typeof value === 'object' ? Object.prototype.toString.call(value) + (Array.isArray(value) ? value.length : '')
  : String(value);
const first = (markup) => ((document.body.innerHTML = markup), document.body.firstChild);`;

const VALUES = "undefined null 1 -1 'a' '' 'a\\x20b' true {} [] Symbol() ()=>{}".split(' ');
const FIRSTS = ["'a'", '1', '{}', '()=>{}'];
const SECONDS = ['undefined', 'null', '1', "'b'", '{}', '()=>{}'];
const NODE = "document.createElement('i')";

/** Prints the names on the subject's chain of prototypes. @param {Subject} subject */
export const listing = ({ make }) => `${HELPERS}
const names = new Set();
for (let at = ${make}; at && at !== Object.prototype && at !== Function.prototype; at = Object.getPrototypeOf(at))
  for (const name of Object.getOwnPropertyNames(at)) names.add(name);
console.log(JSON.stringify([...names]));`;

/** @param {Subject} subject @param {string} expression about `it` */
export const programFor = ({ make, state }, expression) => `${HELPERS}
const it = ${make};
let result;
try {
  result = show(${expression});
} catch (error) {
  result = 'throws ' + (error instanceof Error ? error.name + ' ' + error.code + ' ' + JSON.stringify(error.message) : show(error));
}
console.log(${state ? `result + '; ' + JSON.stringify(${state})` : 'result'});`;

/** @param {string} name */
export const reading = (name) =>
  /^[a-z_$][\w$]*$/i.test(name) ? `it.${name}` : `it[${JSON.stringify(name)}]`;

/** @param {string} name @param {boolean} hasNodes */
export function calls(name, hasNodes) {
  const nodes = hasNodes ? [NODE] : [];
  const pairs = [...FIRSTS, ...nodes].flatMap((one) =>
    [...SECONDS, ...nodes].map((other) => `${one}, ${other}`),
  );
  const callee = /^[A-Z]/.test(name) ? `new ${reading(name)}` : reading(name);
  return ['', ...VALUES, ...nodes, ...pairs].map((list) => `${callee}(${list})`);
}

/** @param {string} name */
export const assignments = (name) => VALUES.map((value) => `(${reading(name)} = ${value}, ${reading(name)})`);
