const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
let done = 0;
async function worker(id) {
  for (let i = 0; i < 3; i++) { await sleep(10 * (id + 1)); done++; }
}
Promise.all(Array.from({ length: 50 }, (_, id) => worker(id))).then(() => console.log(done));