// hosts: node
// From Node 20 on, close() withdraws a listen that is still looking up its host.
const server = require('net').createServer();
server.listen(0, '127.0.0.1', () => { console.log('listening'); server.unref(); });
server.close((error) => console.log(error.code));
