// hosts: node
// A half-closed client still gets its echo.
const net = require('net');
const server = net.createServer((socket) => socket.pipe(socket)).listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('he', () => console.log('written'));
  client.on('connect', () => console.log('connect'));
  client.end('llo');
  client.on('data', (data) => console.log(`${data}`)).on('close', () => server.close(() => console.log('closed')));
});
