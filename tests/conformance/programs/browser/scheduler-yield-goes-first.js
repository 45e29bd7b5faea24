// hosts: browser
// A continuation runs ahead of the tasks that were queued before it.
scheduler.postTask(async () => {
  console.log('first half');
  await scheduler.yield();
  console.log('second half');
});
scheduler.postTask(() => console.log('other task'));
