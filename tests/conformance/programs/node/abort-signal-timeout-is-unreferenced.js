// hosts: node
// AbortSignal.timeout does not keep the process alive.
const early = AbortSignal.timeout(5);
early.onabort = () => console.log('early', early.reason.name, early.reason.message);
AbortSignal.timeout(400).addEventListener('abort', () => console.log('late'));
setTimeout(() => console.log('timeout', early.aborted), 80);
