// hosts: node
// A rejectionHandled listener's throw puts off the other notices.
let notices = 0;
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('uncaughtException', () => console.log('caught'));
process.on('rejectionHandled', () => {
  console.log('handled');
  if (++notices === 1) throw new Error();
});
const rejected = [Promise.reject(1), Promise.reject(2)];
setImmediate(() => {
  for (const each of rejected) each.catch(() => {});
  Promise.reject(3);
});
setImmediate(() => console.log('second immediate'));
