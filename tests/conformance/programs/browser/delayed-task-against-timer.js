// hosts: browser
// A delayed task and a timer fall due together.
scheduler.postTask(() => console.log('task'), { delay: 10 });
setTimeout(() => console.log('timer'), 10);
scheduler.postTask(() => console.log('blocking'), { delay: 10, priority: 'user-blocking' });
const start = performance.now();
while (performance.now() - start < 20) {}
