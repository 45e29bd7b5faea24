// hosts: node
// An aborted signal calls back synchronously, and an abort during the read fails it.
const fs = require('fs');
fs.readFile(__filename, { signal: AbortSignal.abort() }, (error) => console.log('at once', error.name));
const controller = new AbortController();
fs.promises.readFile(__filename, { signal: controller.signal }).catch((error) => console.log('later', error.code));
controller.abort();
console.log('script end');
