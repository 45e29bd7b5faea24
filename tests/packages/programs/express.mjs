import express from 'express';
const app = express();
app.use(express.json());
app.use((request, response, next) => (console.log(request.method, request.path), next()));
app.post('/users/:id', async (request, response) => response.status(201).json({ id: request.params.id, ...request.body }));
const server = app.listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const headers = { 'content-type': 'application/json' };
  const made = await fetch(`${base}/users/7?x=1`, { method: 'POST', headers, body: '{"name":"ann"}' });
  console.log(made.status, await made.json());
  console.log((await fetch(`${base}/nothing`)).status);
  server.close();
});
