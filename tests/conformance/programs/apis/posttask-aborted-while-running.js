// hosts: browser
// An abort from the callback, or from one of its jobs, against the callback's result.
for (const when of [(act) => act(), queueMicrotask]) {
  const controller = new AbortController();
  const work = () => {
    when(() => controller.abort());
    queueMicrotask(() => queueMicrotask(() => console.log('job')));
    return 'result';
  };
  scheduler.postTask(work, { signal: controller.signal }).then(console.log, (error) => console.log(error.name));
}
