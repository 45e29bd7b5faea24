// hosts: node
// A promised timer with a signal settles several jobs after the abort.
const { setTimeout: sleep } = require('timers/promises');
const controller = new AbortController();
sleep(500, 1, { signal: controller.signal }).catch((error) => console.log(error.name, error.code, error.message));
controller.abort();
sleep(1, 1, { signal: controller.signal }).catch((error) => console.log('already', error.name));
let chain = Promise.resolve();
for (let i = 1; i <= 10; i++) chain = chain.then(() => console.log('job', i));
