// `localStorage` and `sessionStorage`: https://html.spec.whatwg.org/multipage/webstorage.html
import { define } from '../declare.js';
import { $refuse, $to_text } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';

define(
  'globalThis',
  { localStorage: $new_storage('localStorage'), sessionStorage: $new_storage('sessionStorage') },
  { on: 'in_browser' },
);

function $new_storage(name) {
  const items = new Map();
  const read = (key) => {
    if (!items.has(key)) $assume(`${name} starts empty, and no other page changes it`);
    return items.get(key);
  };
  const write = (key, value) => void items.set(key, $to_text(value));
  const methods = {
    getItem: (key) => read(`${key}`) ?? null,
    setItem: (key, value) => write(`${key}`, value),
    removeItem: (key) => void items.delete(`${key}`),
    clear: () => items.clear(),
    [Symbol.toStringTag]: 'Storage',
  };
  // Browsers list its keys in orders of their own.
  const list = () => $refuse(`listing or counting the keys of ${name}`);
  const isItem = (key) =>
    key === 'key' || key === 'length' ? list() : typeof key === 'string' && !(key in methods);
  return new Proxy(methods, {
    get: (own, key) => (isItem(key) ? read(key) : own[key]),
    has: (own, key) => (isItem(key) ? read(key) !== undefined : key in own),
    set: (own, key, value) => (isItem(key) ? !write(key, value) : $refuse(`replacing a member of ${name}`)),
    deleteProperty: (own, key) => items.delete(key) || true,
    ownKeys: list,
    getOwnPropertyDescriptor: list,
    defineProperty: list,
  });
}
