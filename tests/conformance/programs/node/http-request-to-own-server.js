// hosts: node
// A request handler runs in the poll phase, and the client reads the body in ticks.
const http = require('http');
const server = http.createServer((request, response) => {
  console.log(request.method, request.url);
  setImmediate(() => { console.log('immediate'); response.statusCode = 201; response.end('made'); });
  process.nextTick(() => console.log('tick'));
  response.on('finish', () => console.log('finish'));
});
server.listen(0, '127.0.0.1', () => {
  http.get(`http://127.0.0.1:${server.address().port}/item?id=1`, (response) => {
    const chunks = [];
    console.log('status', response.statusCode);
    Promise.resolve().then(() => console.log('job'));
    response.on('data', (chunk) => chunks.push(chunk));
    response.on('end', () => { console.log(Buffer.concat(chunks).toString()); server.close(() => console.log('closed')); });
  });
});
