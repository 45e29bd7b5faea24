// hosts: node
// 'readable' fires for the data and again for the end, which a tick then announces.
const stream = require('fs').createReadStream(__filename, 'utf8');
stream.on('readable', () => {
  console.log('readable', stream.read() !== null);
  process.nextTick(() => console.log('tick'));
});
stream.on('end', () => console.log('end'));
