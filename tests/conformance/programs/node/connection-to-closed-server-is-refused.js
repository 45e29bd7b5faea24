// hosts: node
// A refused TCP connection gives 'error', and then 'close' in the close phase.
const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close(() => {
    const socket = net.connect(port, '127.0.0.1');
    socket.on('error', (error) => { console.log(error.code); setImmediate(() => console.log('immediate')); });
    socket.on('close', (hadError) => console.log('close', hadError));
  });
});
