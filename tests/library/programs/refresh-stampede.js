// hosts: node
// Two requests get 401 together and both spend the same single-use refresh token; the loser signs the user out.
const http = require('node:http');

let issued = 1;
const server = http.createServer((request, response) => {
  const token = request.headers.authorization;
  const reply = (status, body) => {
    response.writeHead(status, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify(body));
  };
  if (request.url !== '/refresh') return reply(token === `access-${issued}` ? 200 : 401, {});
  if (token !== `refresh-${issued}`) return reply(401, {});
  issued++;
  reply(200, { access: `access-${issued}`, refresh: `refresh-${issued}` });
});

let session = { access: 'expired', refresh: 'refresh-1' };

async function load(base, route) {
  const send = (to, token = '') => fetch(base + to, { headers: { Authorization: token } });
  let response = await send(route, session?.access);
  if (response.status === 401) {
    const renewal = await send('/refresh', session?.refresh);
    if (!renewal.ok) {
      session = null;
      return 'signed out';
    }
    session = (await renewal.json()) ;
    response = await send(route, session.access);
  }
  return String(response.status);
}

server.listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const [profile, inbox] = await Promise.all([load(base, '/profile'), load(base, '/inbox')]);
  console.log(`profile: ${profile}, inbox: ${inbox}`);
  server.close();
});

