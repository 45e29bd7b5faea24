// hosts: node
// Node answers a data: URL without leaving the job queue.
Promise.resolve().then(async () => {
  fetch('data:application/json,%5B1%5D').then((response) => (console.log('response'), response.json())).then(console.log);
  process.nextTick(() => console.log('tick'));
  for (let i = 1; i <= 24; i++) await console.log('job', i);
});
