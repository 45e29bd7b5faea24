// hosts: node
// A handler builds a URL from the Host header, and reads the body with for await.
const http = require('http'),
  { once } = require('events');
(async () => {
  const s = http
    .createServer(async (q, r) => {
      let b = '';
      for await (const c of q) b += c;
      r.setHeader('content-type', 'application/json');
      r.end(JSON.stringify({ b, u: new URL(q.url, `http://${q.headers.host}`).pathname }));
    })
    .listen(0);
  await once(s, 'listening');
  const r = await fetch(`http://localhost:${s.address().port}/x`, { method: 'POST', body: 'hi' });
  console.log(await r.json(), r.headers.get('content-length'));
  await new Promise((k) => s.close(k));
  console.log('closed');
})();
