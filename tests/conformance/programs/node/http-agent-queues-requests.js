// hosts: node
// With one socket, the second request waits for the first and then has its connection.
const http = require('http'), agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((request, response) => response.end(request.url)).on('connection', () => console.log('connection'));
const get = (path) => new Promise((done) => http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (reply) => {
  reply.on('data', (chunk) => console.log(`${chunk}`, reply.headers.connection, reply.headers['keep-alive'])).on('end', done);
}));
server.listen(0, '127.0.0.1', () => Promise.all([get('/1'), get('/2')]).then(() => server.close(() => console.log('closed'))));
