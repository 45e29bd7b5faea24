// hosts: all
// Each run of an interval drains its jobs, and its zero timer comes before the next run.
let runs = 0;
const id = setInterval(() => {
  const run = ++runs;
  console.log('run', run);
  Promise.resolve().then(() => console.log('job', run));
  setTimeout(() => console.log('zero', run), 0);
  if (run === 3) clearInterval(id);
}, 70);
