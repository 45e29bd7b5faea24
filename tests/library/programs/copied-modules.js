// hosts: node
// What bundlers do to a module, and modules that are loaded but not used.
const copy = (from) => Object.getOwnPropertyNames(from).reduce((to, name) =>
  Object.defineProperty(to, name, { get: () => from[name], enumerable: Object.getOwnPropertyDescriptor(from, name).enumerable }), Object.create(Object.getPrototypeOf(from)));
const [fs, events, assert, zlib] = ['fs', 'events', 'assert', 'zlib'].map((name) => copy(require(name)));
assert.ok(fs.existsSync(__filename));
console.log(typeof events.once, typeof zlib.createZstdDecompress, 'crc32' in zlib, typeof { ...require('path') }.join);
const run = require('util').promisify(require('child_process').execFile);
console.log(typeof run, typeof Blob, {} instanceof Blob, performance instanceof Performance, require('tty').isatty(1));
