// hosts: node
// A posted body reaches the handler as 'data' and 'end'.
const http = require('http');
const server = http.createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk)).on('end', () => {
    console.log('body', body, request.headers['x-kind']);
    response.writeHead(200, { 'Content-Type': 'text/plain' });
    response.end(body.toUpperCase());
  });
}).listen(0, () => {
  const options = { port: server.address().port, host: '127.0.0.1', method: 'POST', headers: { 'X-Kind': 'test' } };
  const request = http.request(options, (response) => {
    response.setEncoding('utf8').on('data', (text) => console.log(response.headers['content-type'], text));
    response.on('end', () => server.close());
  });
  request.end('hello', () => console.log('sent'));
});
