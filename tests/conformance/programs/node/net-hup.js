// hosts: node
// Data and the end can come in one poll after the program's own end().
const net = require('net');
const server = net
  .createServer((s) => {
    s.end('reply');
    s.resume();
    server.close();
  })
  .listen(0, '127.0.0.1', () => {
    const c = net.connect(server.address().port, '127.0.0.1', () => {
      c.end();
      setImmediate(() => {
        const e = Date.now() + 3;
        while (Date.now() < e);
      });
    });
    c.on('data', (d) => {
      console.log('data');
      setImmediate(() => console.log('immediate'));
    });
    c.on('end', () => console.log('end'));
  });
