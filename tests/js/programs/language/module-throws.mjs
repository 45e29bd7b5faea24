// hosts: node
// A throw in a module's body is a rejection first, so jobs that it queued still run.
let ruler = Promise.resolve();
for (let n = 1; n <= 12; n++) ruler = ruler.then(() => console.log('job', n));
process.nextTick(() => console.log('tick'));
setTimeout(() => console.log('timer'));
export const receiver = typeof this;
console.log(receiver);
throw new Error('fatal');
