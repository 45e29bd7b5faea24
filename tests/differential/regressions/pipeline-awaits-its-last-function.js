// hosts: node
// A pipeline that ends in a function waits for that function, even if its source has failed.
const { Readable, pipeline } = require('stream');
const count = (wait, label, left) => wait(() => (console.log(label), left > 1 && count(wait, label, left - 1)));
const source = new Readable({ read() {} }).destroy(new Error('own'));
pipeline(source, async (all) => { for await (const each of all) console.log(each); }, (error) => console.log(error.message));
count(process.nextTick, 'tick', 5);
count(queueMicrotask, 'job', 2);
