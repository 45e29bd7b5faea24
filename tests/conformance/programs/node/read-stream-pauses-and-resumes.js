// hosts: node
// A paused stream holds its chunks back.
const stream = require('fs').createReadStream(__filename, { encoding: 'utf8', highWaterMark: 200 });
let chunks = 0;
stream.on('data', (text) => {
  console.log('chunk', ++chunks, typeof text);
  if (chunks > 1) return;
  stream.pause();
  setTimeout(() => { console.log('resuming'); stream.resume(); }, 60);
});
stream.on('end', () => console.log('end'));
stream.on('close', () => console.log('close'));
