import through2 from 'through2';
import { Readable } from 'node:stream';
const upper = through2(
  (chunk, encoding, done) => setImmediate(done, null, String(chunk).toUpperCase()),
  (done) => done(null, '!'),
);
Readable.from(['a', 'b'])
  .pipe(upper)
  .on('data', (chunk) => console.log(String(chunk)))
  .on('end', () => console.log('end'))
  .on('close', () => console.log('close'));
