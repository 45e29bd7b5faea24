// hosts: node
// Closing a stream waits for its open and its close, which are both requests.
const stream = require('fs').createReadStream(__filename);
stream.close();
stream.on('close', () => console.log('close'));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
