// hosts: node
// An HTTP server's sockets close in the close phase, like any other.
const server = require('http').createServer();
server.on('connection', (socket) => {
  server.close(() => console.log('server closed'));
  console.log('dropped by close():', socket.destroyed);
  socket.on('close', () => console.log('socket closed')).destroy();
  setImmediate(() => console.log('immediate'));
});
server.listen(0, '127.0.0.1', () => require('net').connect(server.address().port, '127.0.0.1').on('error', () => {}));
