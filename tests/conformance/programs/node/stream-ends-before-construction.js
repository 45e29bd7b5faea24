// hosts: node
// A stream finishes without a tick once the write that waited for its construction is done.
const { Writable } = require('stream');
new Writable({ construct: (done) => done(), write: (chunk, encoding, done) => done() }).on('finish', () => console.log('finish')).end('a');
const count = (n) => { console.log('tick', n); if (n < 4) process.nextTick(count, n + 1); };
process.nextTick(count, 1);
