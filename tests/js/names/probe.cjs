// @ts-check
// Runs on a real host, from Node 10 to a browser page, and reports the names that its objects answer to.
// Everything is inside one function, so that the probe adds no global of its own.
(async () => {
  const isNode = typeof process === 'object';
  /** @type {any} */
  const host = Function('return this')();
  /** @type {Record<string, string[]>} */
  const owners = {};

  /** @param {string | symbol} key */
  const spell = (key) =>
    typeof key === 'string'
      ? key
      : Object.getOwnPropertyNames(Symbol)
          .filter((name) => host.Symbol[name] === key)
          .map((name) => `@@${name}`)[0];

  let isOfHost = false;

  /**
   * The entries that say what a host forbids. The language's own attributes follow from the standard.
   * @param {any} holder
   * @param {string | symbol} key
   * @param {boolean} isOwn
   */
  function locksOf(holder, key, isOwn) {
    const found = Object.getOwnPropertyDescriptor(holder, key);
    if (!isOfHost || !found || typeof key !== 'string' || key === '0') return [];
    return [
      ...(found.writable || found.set ? [] : [`!${key}`]),
      ...(found.configurable || !isOwn ? [] : [`#${key}`]),
    ];
  }

  /**
   * Adds the own and inherited names of some objects, short of those that every object or function inherits.
   * @param {string} owner
   * @param {...any} samples
   */
  function add(owner, ...samples) {
    for (const sample of samples.filter(Boolean)) {
      const names = owners[owner] || (owners[owner] = []);
      const seen = new Set();
      let link = sample;
      do {
        for (const key of Reflect.ownKeys(link)) {
          const name = spell(key);
          if (!name || /^[1-9]/.test(name) || seen.has(name)) continue;
          seen.add(name);
          names.push(name, ...locksOf(link, key, link === sample));
        }
        link = Object.getPrototypeOf(link);
      } while (link && link !== Object.prototype && link !== Function.prototype);
    }
  }

  /**
   * A class is two owners: its static side, and its prototype together with the fields of its instances.
   * @param {string} name
   * @param {any} constructor
   * @param {() => any[]} instances
   */
  function addClass(name, constructor, instances = () => []) {
    if (!constructor) return;
    add(name, constructor);
    add(`${name}.prototype`, constructor.prototype, ...instances());
  }

  function addLanguage() {
    const classes = `Object Function Array String Number Boolean Symbol Promise Map Set WeakMap WeakSet Date RegExp Error
      AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError InternalError Iterator
      BigInt Proxy WeakRef FinalizationRegistry SuppressedError DisposableStack AsyncDisposableStack ArrayBuffer DataView
      Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float16Array Float32Array
      Float64Array BigInt64Array BigUint64Array`;
    for (const name of classes.split(/\s+/)) addClass(name, host[name]);
    for (const name of ['Math', 'JSON', 'Reflect']) add(name, host[name]);
    const parent = Object.getPrototypeOf;
    addClass('TypedArray', parent(Int8Array));
    if (host.Iterator) {
      add('IteratorHelper.prototype', host.Iterator.from([]).drop(0));
      add('WrappedIterator.prototype', host.Iterator.from({ next() {} }));
    }
    const generator = parent(function* () {}),
      asyncGenerator = parent(async function* () {});
    for (const { constructor } of [async () => {}, generator, asyncGenerator])
      addClass(constructor.name, constructor);
    add('Generator.prototype', generator.prototype);
    add('AsyncGenerator.prototype', asyncGenerator.prototype);
    add('Iterator.prototype', parent(generator.prototype));
    add('AsyncIterator.prototype', parent(asyncGenerator.prototype));
    for (const [name, iterable] of Object.entries({ Array: [], String: '', Map: new Map(), Set: new Set() }))
      add(`${name}Iterator.prototype`, iterable[Symbol.iterator]());
    add('RegExpStringIterator.prototype', ''.matchAll && ''.matchAll(/a/g));
  }

  function addWebApis() {
    const classes = `AbortController AbortSignal DOMException EventTarget MessageChannel MessagePort MessageEvent URL
      URLSearchParams Request Response ReadableStream Headers TextEncoder TextDecoder ErrorEvent PromiseRejectionEvent MouseEvent PointerEvent MutationObserver
      MutationRecord IdleDeadline TaskController TaskSignal NodeList HTMLCollection DOMTokenList Text Comment Node Element`;
    for (const name of classes.split(/\s+/)) addClass(name, host[name]);
    for (const name of ['Event', 'CustomEvent']) addClass(name, host[name], () => [new host[name]('type')]);
    for (const name of [
      'console',
      'performance',
      'scheduler',
      'document',
      'location',
      'navigator',
      'crypto',
      'Intl',
    ])
      add(name, host[name]);
  }

  function addElements() {
    addClass('HTMLElement', host.HTMLElement);
    // Each kind has only what it adds to that. "Other" has what any kind adds.
    const added = (/** @type {string} */ name) =>
      Reflect.ownKeys(host[name].prototype)
        .flatMap((key) => [spell(key), ...locksOf(host[name].prototype, key, true)])
        .filter(Boolean);
    const modelled =
      'Anchor Body Button Div FieldSet Form Image Input Label Option Select Template TextArea UList';
    for (const kind of modelled.split(' '))
      owners[`HTML${kind}Element.prototype`] = added(`HTML${kind}Element`);
    owners['HTMLSelectElement.prototype'].push('0');
    owners['HTMLOtherElement.prototype'] = Object.getOwnPropertyNames(host)
      .filter((name) => /^HTML\w+Element$/.test(name))
      .flatMap(added);
    for (const kind of ['Button', 'Form', 'Input']) add(`HTML${kind}Element`, host[`HTML${kind}Element`]);
    document.body.className = 'one';
    document.body.style.color = 'red';
    addClass('XMLHttpRequest', XMLHttpRequest);
    add('DocumentFragment.prototype', DocumentFragment.prototype);
    for (const kind of ['Input', 'Focus', 'Submit', 'Progress'])
      add(`${kind}Event.prototype`, host[`${kind}Event`].prototype);
    addClass('KeyboardEvent', KeyboardEvent);
    add('DOMTokenList.prototype', document.body.classList);
    add('CSSStyleDeclaration.prototype', document.body.style);
  }

  function addModules() {
    const optional = (/** @type {string} */ name) => {
      try {
        return require(name);
      } catch (missing) {
        return undefined;
      }
    };
    const unlisted = ['fs/promises', 'timers/promises', 'test', 'test/reporters', 'sea', 'sqlite'];
    const names = [...require('module').builtinModules, ...unlisted].map((name) =>
      name.replace(/^node:/, ''),
    );
    owners.modules = [];
    for (const name of names) owners.modules.push(...[name, `node:${name}`].filter(optional));
    const modules = `fs fs/promises net http events timers timers/promises util worker_threads perf_hooks url path stream
      stream/promises stream/consumers string_decoder buffer module async_hooks diagnostics_channel crypto dns dns/promises os
      https querystring readline readline/promises tty child_process dgram http2 tls v8 vm zlib`;
    for (const name of modules.split(/\s+/)) add(`node:${name}`, optional(name));
    add('node:fs/promises', optional('fs').promises);
    add('fs.constants', optional('fs').constants);
    add('node:test', optional('node:test'));
    add('process', process);
    add('process.versions', process.versions);
    add('process.stdout', process.stdout);
    add('process.hrtime', process.hrtime);
    add('performance', optional('perf_hooks').performance);
    add('module', module);
    add('require', require);
    add('util.promisify', optional('util').promisify);
    add('util.types', optional('util').types);
    add('util.inspect', optional('util').inspect);
    const { StringDecoder } = optional('string_decoder');
    addClass('StringDecoder', StringDecoder, () => [new StringDecoder()]);
    const { AsyncLocalStorage, AsyncResource } = optional('async_hooks');
    addClass('AsyncLocalStorage', AsyncLocalStorage, () => [new AsyncLocalStorage()]);
    addClass('AsyncResource', AsyncResource);
    // Node 10 has them only in `util`.
    for (const name of ['TextDecoder', 'TextEncoder'])
      if (!host[name]) addClass(name, optional('util')[name]);
    const crypto = optional('crypto'),
      readline = optional('readline');
    add('Hash.prototype', crypto.createHash('sha1'));
    add('Hmac.prototype', crypto.createHmac('sha1', 'key'));
    addClass('Interface', readline.Interface, () => [
      readline.createInterface(new (optional('stream').PassThrough)()),
    ]);
    const channels = optional('diagnostics_channel');
    if (channels) add('Channel.prototype', channels.channel('probe'));
    const threads = optional('worker_threads');
    if (threads) {
      const channel = new threads.MessageChannel();
      addClass('MessageChannel', threads.MessageChannel, () => [channel]);
      addClass('MessagePort', threads.MessagePort, () => [channel.port1]);
    }
  }

  async function addNodeObjects() {
    const fs = require('fs'),
      http = require('http'),
      net = require('net'),
      stream = require('stream');
    const EventEmitter = require('events');
    add(
      'Timeout.prototype',
      setTimeout(() => {}),
    );
    add(
      'Immediate.prototype',
      setImmediate(() => {}),
    );
    addClass('EventEmitter', EventEmitter, () => [new EventEmitter()]);
    addClass('Buffer', Buffer, () => [Buffer.alloc(1)]);
    addClass('Stats', fs.Stats, () => [fs.statSync(__filename)]);
    addClass('Dirent', fs.Dirent, () => fs.readdirSync(__dirname, { withFileTypes: true }));
    addClass('WriteStream', fs.WriteStream, () => [fs.createWriteStream('/dev/null')]);
    addClass('ReadStream', fs.ReadStream, () => [fs.createReadStream(__filename)]);
    for (const name of ['Stream', 'Readable', 'Writable', 'Duplex', 'Transform', 'PassThrough'])
      addClass(name, Reflect.get(stream, name), () => [new (Reflect.get(stream, name))()]);
    add('ReadableState.prototype', Reflect.get(new stream.Readable(), '_readableState'));
    add('WritableState.prototype', Reflect.get(new stream.Writable(), '_writableState'));
    addClass('Agent', http.Agent, () => [new http.Agent()]);
    for (const name of ['IncomingMessage', 'OutgoingMessage', 'ServerResponse', 'ClientRequest'])
      addClass(name, Reflect.get(http, name));
    add('OutgoingMessage.prototype', new http.OutgoingMessage());
    add('HttpServer', http.Server);
    addClass('Socket', net.Socket, () => [new net.Socket()]);
    addClass('Server', net.Server, () => [net.createServer()]);
    const file = await fs.promises.open(__filename, 'r');
    add('FileHandle.prototype', file);
    await file.close();

    const server = http.createServer((request, response) => {
      add('IncomingMessage.prototype', request);
      add('ServerResponse.prototype', response);
      add('Socket.prototype', request.socket);
      response.end();
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
    const { port } = /** @type {import('net').AddressInfo} */ (server.address());
    const reply = await new Promise((answered) =>
      add('ClientRequest.prototype', http.get({ host: '127.0.0.1', port }, answered)),
    );
    add('IncomingMessage.prototype', reply);
    add('HttpServer.prototype', server);
  }

  addLanguage();
  const report = { language: Object.keys(owners), owners };
  isOfHost = true;
  add('globalThis', host);
  addWebApis();
  if (isNode) {
    addModules();
    await addNodeObjects();
    process.stdout.write(JSON.stringify(report), () => process.exit());
  } else {
    addElements();
    await fetch('/names', { method: 'POST', body: JSON.stringify(report) });
  }
})();
