// @ts-check
// The objects whose members are compared. None of them reaches a file or the network, whatever it is given.

/**
 * @typedef {object} Subject
 * @property {string} make an expression that gives the object
 * @property {string} [state] an expression about `it`, for what a call or an assignment may have changed
 * @property {boolean} [isShared] whether the next program gets the same object, which is then not assigned to
 * @property {string} [like] the subject whose members need not be called again on this one
 */

const MARKUP = 'document.body.innerHTML';

const STATICS = 'Array BigInt Date JSON Math Number Object Promise Reflect String Symbol Uint8Array'.split(
  ' ',
);

/** test262 says what the newest engines do with these, but not what older ones do, nor their messages. @type {Record<string, Subject>} */
const LANGUAGE = {
  ...Object.fromEntries(STATICS.map((name) => [name, { make: name, isShared: true }])),
  array: { make: "[3, 'a', 1]", state: 'it.map(show).join()' },
  string: { make: "'a b1'", isShared: true },
  number: { make: '12.5', isShared: true },
  bigInt: { make: 'BigInt(12)', isShared: true },
  map: { make: "new Map([['a', 1]])", state: 'it.size' },
  set: { make: "new Set(['a'])", state: 'it.size' },
  weakMap: { make: 'new WeakMap()' },
  date: { make: 'new Date(0)', state: 'it.getTime()' },
  regExp: { make: '/a|1/g', state: 'it.lastIndex' },
  promise: { make: 'Promise.resolve()' },
  iterator: { make: '[1, 2].values()' },
  generator: { make: '(function* () { yield 1; })()', like: 'iterator' },
  typedArray: { make: 'new Uint8Array([3, 2, 1])', state: 'it.join()' },
  arrayBuffer: { make: 'new ArrayBuffer(4)' },
  dataView: { make: 'new DataView(new ArrayBuffer(8))', state: 'it.getUint32(0)' },
};

/** @type {Record<string, Subject>} */
const EVERYWHERE = {
  ...LANGUAGE,
  event: { make: "new Event('a', { cancelable: true })", state: 'it.defaultPrevented' },
  customEvent: { make: "new CustomEvent('a')" },
  target: { make: 'new EventTarget()' },
  port: { make: 'new MessageChannel().port1' },
  controller: { make: 'new AbortController()', state: 'it.signal.aborted' },
  signal: { make: 'new AbortController().signal' },
  AbortSignal: { make: 'AbortSignal', isShared: true },
  url: { make: "new URL('http://a.test/p?q=1#f')", state: 'it.href' },
  URL: { make: 'URL', isShared: true },
  params: { make: "new URLSearchParams('a=1&b=2')", state: 'String(it)' },
  pairs: { make: "new URLSearchParams('a=1&b=2').keys()" },
  headers: { make: "new Headers({ a: '1' })", state: 'JSON.stringify([...it])' },
  response: { make: "new Response('a')" },
  Response: { make: 'Response', isShared: true },
  request: { make: "new Request('http://a.test/')" },
  encoder: { make: 'new TextEncoder()' },
  decoder: { make: 'new TextDecoder()' },
  exception: { make: "new DOMException('m', 'AbortError')" },
  performance: { make: 'performance', isShared: true },
  crypto: { make: 'crypto', isShared: true },
};

/** @param {string} markup @param {string} [state] @returns {Subject} */
const element = (markup, state = "''") => ({
  make: `first('${markup}')`,
  state: `${MARKUP} + ${state}`,
  like: 'div',
});

/** @type {Record<string, Subject>} */
export const IN_A_BROWSER = {
  ...EVERYWHERE,
  window: { make: 'window', isShared: true },
  document: { make: 'document', state: MARKUP },
  div: { make: 'first(\'<div><p id="a" class="c">x</p>y</div>\')', state: MARKUP },
  input: element('<input>', 'it.value'),
  checkbox: element('<input type="checkbox">', 'it.checked'),
  button: element('<button></button>'),
  form: element('<form><input name="a"></form>'),
  select: element('<select><option>a</option><option value="1">b</option></select>', 'it.selectedIndex'),
  option: element('<option>a</option>'),
  textarea: element('<textarea></textarea>', 'it.value'),
  anchor: element('<a></a>'),
  label: element('<label><input></label>'),
  template: element('<template><b>x</b></template>'),
  text: { make: "first('abc')", state: MARKUP },
  comment: { make: "first('<!--abc-->')", state: MARKUP },
  fragment: { make: 'document.createDocumentFragment()', state: 'it.childNodes.length' },
  classList: { make: 'first(\'<b class="a b"></b>\').classList', state: MARKUP },
  style: { make: "first('<p></p>').style" },
  nodes: { make: "first('<p><b></b>x</p>').childNodes" },
  children: { make: 'first(\'<p><b id="a"></b>x</p>\').children' },
  controls: { make: 'first(\'<form><input name="a"></form>\').elements' },
  storage: { make: 'localStorage', state: "it.getItem('a')" },
  mouseEvent: { make: "new MouseEvent('a')", like: 'event' },
  keyboardEvent: { make: "new KeyboardEvent('a')", like: 'event' },
  observer: { make: 'new MutationObserver(() => {})' },
  xhr: { make: 'new XMLHttpRequest()', state: 'it.readyState' },
  formData: { make: 'new FormData()', state: 'JSON.stringify([...it])' },
  scheduler: { make: 'scheduler', isShared: true },
};

const MODULES = ['assert', 'buffer', 'events', 'path', 'querystring', 'stream', 'url', 'util'];

/** @type {Record<string, Subject>} */
export const ON_NODE = {
  ...EVERYWHERE,
  ...Object.fromEntries(MODULES.map((name) => [name, { make: `require('${name}')`, isShared: true }])),
  types: { make: "require('util').types", isShared: true },
  Buffer: { make: 'Buffer', isShared: true },
  bytes: { make: "Buffer.from('abcdefgh')", state: 'it.join()' },
  emitter: { make: "new (require('events'))().on('a', () => {})", state: "it.listenerCount('a')" },
  passThrough: { make: "new (require('stream').PassThrough)()", state: 'it.readableLength', like: 'emitter' },
  stringDecoder: { make: "new (require('string_decoder').StringDecoder)()" },
  hash: { make: "require('crypto').createHash('sha1')", like: 'passThrough' },
  timeout: { make: 'setTimeout(() => {}, 1)' },
  immediate: { make: 'setImmediate(() => {})' },
  asyncStorage: { make: "new (require('async_hooks').AsyncLocalStorage)()" },
};

/** Members that print, send, wait for a person, leave the page, change the next program or tell that it runs in a frame. */
export const LEFT_ALONE =
  /^(constructor|__.*|alert|confirm|prompt|print|puts|log|error|debug|console|eval|fetch|send|open|close|stop|submit|requestSubmit|location|setDefault.*|readyState)$/;
