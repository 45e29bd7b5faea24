// hosts: browser
// A postTask callback's promise is adopted after its jobs have run.
let jobs = 0;
scheduler.postTask(async () => {
  await 0;
  console.log('inner');
}).then(() => console.log('first'));
scheduler.postTask(() => {
  for (let i = 0, chain = Promise.resolve(); i < 5; i++) chain = chain.then(() => ++jobs);
  return { then: (settle) => (console.log('then', jobs), settle()) };
}).then(() => console.log('second', jobs));
