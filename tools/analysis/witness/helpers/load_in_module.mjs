import { createRequire as witnessRequire } from 'module';
/** @type {(name: string) => any} */
export function loadBuiltin(name) {
  return witnessRequire(import.meta.url)(name);
}
