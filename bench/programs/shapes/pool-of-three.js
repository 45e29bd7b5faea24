const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
let next = 0;
const results = [];
async function lane() {
  while (next < 50) { const job = next++; await io(); results[job] = job; }
}
Promise.all([lane(), lane(), lane()]).then(() => console.log(results.length));