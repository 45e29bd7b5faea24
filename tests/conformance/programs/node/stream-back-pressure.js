// hosts: node
// A slow destination pauses its source, and 'drain' resumes it.
const { Readable, Transform, Writable, promises } = require('stream');
const source = Readable.from(['a', 'b', 'c']).on('pause', () => console.log('pause'));
const upper = new Transform({ highWaterMark: 1, transform: (chunk, _, done) => done(null, `${chunk}`.toUpperCase()) });
const sink = new Writable({ highWaterMark: 1, write(chunk, _, done) { console.log(`${chunk}`); setImmediate(done); } });
promises.pipeline(source, upper, sink.on('drain', () => console.log('drain'))).then(() => console.log('done'));
