// hosts: node
// fetch reaches the program's own server, and its body is read as JSON.
const server = require('http').createServer((request, response) => {
  console.log('request', request.url);
  response.end(JSON.stringify({ n: 1 }));
}).listen(0, '127.0.0.1', async () => {
  const response = await fetch(`http://127.0.0.1:${server.address().port}/n`);
  console.log(response.status, response.ok, await response.json());
  process.exit();
});
