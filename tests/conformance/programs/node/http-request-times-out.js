// hosts: node
// A timeout only tells the request; destroying it hangs up on the server.
const http = require('http');
const server = http.createServer((request, response) => {
  request.on('error', (error) => console.log('request', error.code));
  response.on('close', () => { console.log('response closed', response.writableEnded); server.close(); });
}).listen(0, '127.0.0.1', () => {
  const call = http.get({ host: '127.0.0.1', port: server.address().port, timeout: 200 });
  call.on('timeout', () => { console.log('timeout'); call.destroy(); }).on('error', (error) => console.log(error.code, error.message));
});
