// @ts-check
// How a recorded page prints a console's argument. docs/standard-library.md gives the format.

/**
 * It runs in the page, on values of another frame, so it refers to nothing outside itself and uses no instanceof.
 * @param {unknown} argument
 * @returns {string}
 */
export function consoleText(argument) {
  /** @param {unknown} value */
  const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
  /** @param {string} text */
  const quote = (text) => `'${text.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n')}'`;
  /** @param {string} open @param {string[]} parts @param {string} close */
  const list = (open, parts, close) =>
    parts.length > 0 ? `${open} ${parts.join(', ')} ${close}` : open + close;

  /** Whether `String` would leave out what it holds. @param {any} value @param {unknown[]} outer @returns {boolean} */
  function hides(value, outer) {
    if (typeof value !== 'object' || value === null || outer.includes(value)) return false;
    if (Array.isArray(value)) return value.some((item) => hides(item, [...outer, value]));
    const isOwnKind =
      ['Object', 'Arguments', 'Map', 'Set'].includes(tagOf(value)) ||
      Object.hasOwn(value, Symbol.toStringTag);
    return isOwnKind && (!value.toString || String(value) === `[object ${tagOf(value)}]`);
  }

  /** @param {any} value @param {unknown[]} outer @returns {string} */
  function show(value, outer) {
    if (typeof value === 'string') return quote(value);
    if (typeof value === 'function')
      return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
    if (outer.includes(value)) return '[Circular]';
    const inner = (/** @type {unknown} */ item) => show(item, [...outer, value]);
    if (Array.isArray(value) || tagOf(value) === 'Arguments') return list('[', Array.from(value, inner), ']');
    if (!hides(value, [])) return Object.is(value, -0) ? '-0' : String(value);
    const name = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
    if (tagOf(value) === 'Set') return list(`${name}(${value.size}) {`, Array.from(value, inner), '}');
    if (tagOf(value) === 'Map')
      return list(
        `${name}(${value.size}) {`,
        Array.from(value, ([key, item]) => `${inner(key)} => ${inner(item)}`),
        '}',
      );
    const properties = Reflect.ownKeys(value).flatMap((key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      const label = typeof key === 'symbol' || /^[a-z_]\w*$/i.test(key) ? String(key) : quote(key);
      return property?.enumerable
        ? `${label}: ${'value' in property ? inner(property.value) : '[Accessor]'}`
        : [];
    });
    return list(name === 'Object' ? '{' : `${name} {`, properties, '}');
  }

  return hides(argument, []) ? show(argument, []) : String(argument);
}
