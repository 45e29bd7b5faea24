// hosts: node
// What the program's own server sees of a fetch, and a status that is given as text.
const server = require('http').createServer((request, response) => {
  console.log(request.headers['content-type'], request.headers.accept);
  response.statusCode = '201';
  response.writeHead(response.statusCode, { 'Content-Length': 2, Connection: 'close' }).end('ok');
});
server.listen(0, '127.0.0.1', async () => {
  const response = await fetch(`http://127.0.0.1:${server.address().port}/`, { method: 'POST', body: 'a' });
  console.log(response.status === 201, await response.text());
  server.close();
});
