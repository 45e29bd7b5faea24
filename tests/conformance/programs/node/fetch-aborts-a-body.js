// hosts: node
// A body that is aborted rejects with the signal's reason, or, before Node 24, with an AbortError if it was not yet being read.
const server = require('http').createServer((request, response) => response.write('a')).listen(0, '127.0.0.1', async () => {
  for (const isEarly of [true, false]) {
    const controller = new AbortController();
    const reply = await fetch(`http://127.0.0.1:${server.address().port}`, { signal: controller.signal });
    if (isEarly) controller.abort('reason');
    let jobs = 0, outcome;
    reply.text().catch((error) => (outcome = error.name ?? error));
    controller.abort('reason');
    while (!outcome) jobs += await 1;
    console.log(outcome, jobs);
  }
  server.close();
});
