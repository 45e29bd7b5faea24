// hosts: node
// A fetch from a server that has closed fails, whether or not its client has noticed.
const server = require('http').createServer((request, response) => response.end('x')).listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await (await fetch(url)).text();
  await new Promise((done) => setTimeout(done, 5));
  server.close();
  await fetch(url).catch((error) => console.log(error.message));
});
