// hosts: all
// Requests, delegation and closing of async generators, against a ruler of jobs.
const say = (label) => (v) => console.log(label, JSON.stringify(v));
async function* empty() {}
async function* bare() { return; }
async function* valued() { return Promise.resolve(1); }
async function* failing() { try { yield Promise.reject('r'); } catch (e) { yield 'caught ' + e; } throw 'out'; }
async function* inner() { try { yield 1; } catch (e) { yield e; } finally { console.log('inner closes'); } }
async function* overSync() { yield* [Promise.resolve('s')]; }
async function* overAsync() { yield* inner(); }
for (const make of [empty, bare, valued, failing, overSync]) {
  const it = make();
  it.next().then(say(make.name));
  it.next().then(say(make.name + ' again'), say(make.name + ' threw'));
}
const it = overAsync();
it.next().then(say('first'));
it.throw('thrown').then(say('throw'));
it.return('returned').then(say('return'));
(async () => { try { for await (const v of inner()) throw 'body'; } catch (e) { console.log('loop', e); } })();
(async () => { for await (const v of [1, 2]) return v; })().then(say('return from a loop'));
let ruler = Promise.resolve();
for (let n = 1; n <= 24; n++) ruler = ruler.then(() => console.log('job', n));
