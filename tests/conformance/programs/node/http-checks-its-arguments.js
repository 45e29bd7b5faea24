// hosts: node
// Faulty headers, statuses, paths and ports throw, and a write after the end is an error event.
const http = require('http');
const code = (act) => { try { act(); } catch (error) { console.log(error.code); } };
const server = http.createServer((request, response) => {
  code(() => response.setHeader('a b', 1)); code(() => response.setHeader('a', 'b\n')); code(() => response.writeHead(42)); code(() => response.write(1));
  response.on('error', (error) => console.log(error.code)).end('x').write('y');
  code(() => response.setHeader('a', 1));
}).listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  code(() => http.get({ port, path: '/a b' })); code(() => http.get('https://127.0.0.1/')); code(() => require('net').connect(70000)); code(() => server.listen(0));
  require('net').createServer().listen(port, '127.0.0.1').on('error', (error) => console.log(error.code));
  http.get({ host: '127.0.0.1', port }, (reply) => { console.log(reply.statusMessage, Object.keys(reply.headers)); reply.resume(); server.close(); });
});
