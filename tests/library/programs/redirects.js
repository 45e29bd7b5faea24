// hosts: node
// Redirects, a Request, and the headers that fetch adds.
const server = require('http').createServer((request, response) => {
  const { method, url, headers } = request;
  console.log(method, url, JSON.stringify({ ...headers, host: 0 }));
  response.writeHead(url === '/end' ? 200 : +url.slice(1), { Location: '/end' }).end('é');
});
server.listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  console.log((await fetch(`${base}/302`, { method: 'POST', body: 'é', headers: { Z: '1', Accept: 'a', b: '2' } })).redirected);
  console.log((await (await fetch(new Request(`${base}/307`, { method: 'PUT' }))).arrayBuffer()).byteLength);
  console.log((await fetch(`${base}/301`, { method: 'DELETE', redirect: 'manual' })).status);
  server.close();
});
