const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
let tail = Promise.resolve(), total = 0;
const locked = (work) => (tail = tail.then(work));
async function worker() {
  for (let i = 0; i < 2; i++) {
    await io();
    await locked(async () => { const before = total; await sleep(5); total = before + 1; });
  }
}
Promise.all(Array.from({ length: 6 }, (_, id) => worker())).then(() => console.log(total));