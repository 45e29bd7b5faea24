// hosts: node
// A second fetch reuses the connection.
const http = require('http');
const server = http
  .createServer((q, r) => {
    console.log('request', q.url);
    r.end('ok');
  })
  .listen(0, '127.0.0.1', async () => {
    const u = 'http://127.0.0.1:' + server.address().port;
    await (await fetch(u + '/1')).text();
    await new Promise((ok) => setTimeout(ok, 5));
    setImmediate(() => console.log('immediate'));
    await (await fetch(u + '/2')).text();
    server.close();
  });
