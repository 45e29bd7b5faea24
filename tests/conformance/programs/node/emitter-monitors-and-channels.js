// hosts: node
// errorMonitor, a channel of the program's own, and the thread pool's unknown results.
const events = require('events'), channels = require('diagnostics_channel'), util = require('util');
const emitter = new events().on(events.errorMonitor, (error) => console.log('monitor', error)).on('error', console.log);
emitter.emit('error', 'e');
console.log(events.getEventListeners(emitter, 'error').length, emitter.listenerCount('error', console.log));
channels.subscribe('jobs', (message, name) => console.log(name, message));
channels.channel('jobs').publish(channels.hasSubscribers('other'));
console.log(util.deprecate((n) => n + 1, 'old')(1), util.types.isPromise({}), util.isDeepStrictEqual([1], [1]), typeof navigator);
require('crypto').pbkdf2('a', 'b', 1, 8, 'sha256', (error) => {
  console.log('derived', error);
  require('dns').lookup('127.0.0.1', (...outcome) => console.log(...outcome));
});
