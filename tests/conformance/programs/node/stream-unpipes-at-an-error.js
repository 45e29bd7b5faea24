// hosts: node
// Node 26 resumes a source whose destination has failed; earlier ones leave it paused.
const { Readable, Writable } = require('stream');
const source = new Readable({ read() {} });
source.pipe(new Writable({ write: (chunk, encoding, done) => done(new Error()) }).on('error', () => {}));
source.on('data', () => {}).push('a');
setImmediate(() => console.log(source.readableFlowing));
