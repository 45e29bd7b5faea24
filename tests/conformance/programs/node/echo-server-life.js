// hosts: node
// The events of both ends of a connection, from listening to the server's close.
const net = require('net');
const server = net.createServer((socket) => {
  console.log('connection');
  socket.on('data', (data) => { console.log(`server got ${data}`); socket.write(data); });
  socket.on('end', () => console.log('server saw end'));
});
server.listen(0, () => {
  console.log('listening');
  const client = net.createConnection({ port: server.address().port, host: '127.0.0.1' }, () => {
    client.write('a');
    client.write('b', () => console.log('written'));
  });
  client.setEncoding('utf8');
  client.on('data', (text) => { console.log('client got', text); client.end(); });
  client.on('close', (hadError) => { console.log('client closed', hadError); server.close(() => console.log('closed')); });
});
process.nextTick(() => console.log('tick'));
