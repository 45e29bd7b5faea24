// hosts: browser
// Timers' ids are consecutive, whatever other delayed work lies between them.
const first = setTimeout(() => console.log('first'), 10);
AbortSignal.timeout(160).onabort = () => console.log('signal');
scheduler.postTask(() => console.log('task'), { delay: 80 });
const second = setTimeout(() => console.log('second'), 10);
console.log(second - first);
clearTimeout(first + 1);
clearTimeout(first + 2);
clearTimeout(first + 3);
