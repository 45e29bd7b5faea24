// hosts: browser
// A signal's timeout of zero against a zero timer and a posted task.
AbortSignal.timeout(0).onabort = () => console.log('signal');
setTimeout(() => console.log('timer'), 0);
scheduler.postTask(() => console.log('task'));
