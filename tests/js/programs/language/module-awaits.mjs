// hosts: node
// Top-level await, exports, and a throw after the first await.
export const first = await 'first';
export default function () {}
export { first as renamed };
for await (const n of [1, 2]) console.log(first, n);
let ruler = Promise.resolve();
for (let n = 1; n <= 12; n++) ruler = ruler.then(() => console.log('job', n));
process.nextTick(() => console.log('tick'));
throw new Error('fatal');
