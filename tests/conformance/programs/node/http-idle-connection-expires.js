// hosts: node
// A kept connection that has been idle for too long is not used again.
const http = require('http');
const server = http.createServer({ keepAliveTimeout: 3000 }, (request, response) => response.end());
const get = () => new Promise((done) => {
  const call = http.get({ host: '127.0.0.1', port: server.address().port }, (reply) => reply.resume().on('close', () => done(call.reusedSocket)));
});
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
server.listen(0, '127.0.0.1', async () => {
  for (const pause of [0, 10, 2300]) console.log(await sleep(pause).then(get));
  server.close();
});
