// hosts: browser
// Reading a body rejects after the listeners of the signal, too.
const controller = new AbortController();
controller.signal.onabort = () => queueMicrotask(() => console.log('listener job'));
fetch('data:,x', { signal: controller.signal }).then((response) => {
  response.text().then(console.log, (error) => console.log(error.name));
  controller.abort();
  queueMicrotask(() => console.log('later job'));
});
