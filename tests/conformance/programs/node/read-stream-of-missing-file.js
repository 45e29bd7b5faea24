// hosts: node
// A stream that cannot open emits 'error', and from Node 15 on 'close' too.
const stream = require('fs').createReadStream('/nonexistent/file');
stream.on('error', (error) => { console.log(error.message); process.nextTick(() => console.log('tick')); });
stream.on('close', () => console.log('close'));
