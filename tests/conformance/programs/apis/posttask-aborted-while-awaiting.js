// hosts: browser
// An abort after an async callback has returned no longer rejects its task.
const controller = new AbortController();
const work = () => new Promise((resolve) => setTimeout(() => (controller.abort(), resolve('result')), 5));
scheduler.postTask(work, { signal: controller.signal }).then(console.log, (error) => console.log(error.name));
