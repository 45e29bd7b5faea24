// hosts: node
// Headers of a request, of its response, and of a Response that the program makes.
const server = require('http').createServer((request, response) => {
  console.log(request.url, request.headers['x-a'], request.headers['content-type']);
  response.writeHead(404, 'Gone away', { 'Set-Cookie': ['a=1', 'b=2'], 'X-B': 7 }).end('no');
}).listen(0, '127.0.0.1', async () => {
  const headers = new Headers([['X-A', '1'], ['x-a', ' 2 ']]), url = new URL(`http://127.0.0.1:${server.address().port}/p`);
  url.searchParams.set('q', 'a b');
  const reply = await fetch(url, { method: 'POST', headers, body: new URLSearchParams('k=v') });
  console.log(reply.ok, reply.statusText, reply.headers.get('x-b'), reply.headers.getSetCookie(), reply.headers.get('none'), await reply.text());
  server.close();
  const made = Response.json({ n: 1 }, { status: 201 });
  let jobs = 0;
  made.json().then((value) => console.log(value, jobs, made.status, [...made.headers]));
  while (jobs < 12) jobs += await 1;
});
