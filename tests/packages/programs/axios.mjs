import axios from 'axios';
import http from 'node:http';
const server = http.createServer((request, response) => {
  response.writeHead(request.url === '/user' ? 200 : 404, { 'content-type': 'application/json' });
  response.end('{"name":"ann"}');
});
server.listen(0, '127.0.0.1', async () => {
  const client = axios.create({ baseURL: `http://127.0.0.1:${server.address().port}` });
  client.interceptors.request.use((config) => (console.log('sending', config.url), config));
  console.log((await client.get('/user')).data);
  await client.get('/nothing').catch((error) => console.log(error.response.status));
  server.close();
});
