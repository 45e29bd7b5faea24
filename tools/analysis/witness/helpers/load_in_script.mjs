/* global require */
/** @type {(name: string) => any} */
export function loadBuiltin(name) {
  return require(name);
}
