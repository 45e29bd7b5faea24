// hosts: node
// Each timer, tick, reaction and await keeps the store of whoever scheduled it.
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const storage = new AsyncLocalStorage(), log = (where) => console.log(where, storage.getStore());
let release, bound;
const gate = new Promise((resolve) => (release = resolve));
async function* rows() { await null; log('generator'); yield 1; }
for (const id of ['a', 'b']) storage.run(id, async () => {
  process.nextTick(log, 'tick');
  gate.then(() => log('then')).finally(() => log('finally'));
  bound = AsyncResource.bind(log);
  await gate; log('await');
  for await (const row of rows()) storage.exit(log, 'exit');
  await new Promise((done) => setImmediate(done)); log('immediate');
});
storage.run('c', () => setTimeout(() => { release(); log('timer'); bound('bound'); }));
log('outside');
