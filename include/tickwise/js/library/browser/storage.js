// `localStorage` and `sessionStorage`: https://html.spec.whatwg.org/multipage/webstorage.html
import { define } from '../declare.js';
import { $check_receiver, $needs_arguments, $text_argument } from '../common/errors.js';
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
    getItem(key) {
      $check_receiver(this, storage);
      return read($text_argument(arguments)) ?? null;
    },
    setItem(key, value) {
      $check_receiver(this, storage);
      $needs_arguments(arguments, 2);
      write(`${key}`, value);
    },
    removeItem(key) {
      $check_receiver(this, storage);
      items.delete($text_argument(arguments));
    },
    clear() {
      $check_receiver(this, storage);
      items.clear();
    },
    [Symbol.toStringTag]: 'Storage',
  };
  // Browsers list its keys in orders of their own.
  const list = () => $refuse(`listing or counting the keys of ${name}`);
  const isItem = (key) =>
    key === 'key' || key === 'length' ? list() : typeof key === 'string' && !(key in methods);
  const storage = new Proxy(methods, {
    get: (own, key) => (isItem(key) ? read(key) : own[key]),
    has: (own, key) => (isItem(key) ? read(key) !== undefined : key in own),
    set: (own, key, value) => (isItem(key) ? !write(key, value) : $refuse(`replacing a member of ${name}`)),
    deleteProperty: (own, key) => items.delete(key) || true,
    ownKeys: list,
    getOwnPropertyDescriptor: list,
    defineProperty: list,
  });
  return storage;
}
