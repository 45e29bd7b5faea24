// hosts: all
// The combinators and finally, on values, thenables and subclasses, against a ruler of jobs.
const say = (label) => (v) => console.log(label, v instanceof Error ? v.name : JSON.stringify(v));
const thenable = { then(resolve) { resolve('t'); resolve('twice'); } };
Promise.all([1, Promise.resolve(2), thenable]).then(say('all'));
Promise.all([]).then(say('all of none'));
Promise.all(new Set([Promise.reject('no')])).catch(say('all rejects'));
Promise.race([new Promise(() => {}), thenable]).then(say('race'));
Promise.race(1).catch(say('race of a number'));
Promise.reject('kept').finally(() => 'ignored').catch(say('finally'));
class Sub extends Promise {}
class Detached extends Promise { static get [Symbol.species]() { return Promise; } }
console.log(Sub.all([]) instanceof Sub, Sub.resolve().finally() instanceof Sub, Detached.resolve().then() instanceof Detached);
Sub.reject('sub').then(say('never')).catch(say('subclass'));
(async () => say('await subclass')(await Sub.resolve(1)))();
new Promise(async (resolve) => resolve(await 'async executor')).then(say('executor'));
let ruler = Promise.resolve();
for (let n = 1; n <= 6; n++) ruler = ruler.then(() => console.log('job', n));
