const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
const queue = [];
let wake, sum = 0;
(async () => {
  for (let i = 0; i < 100; i++) { await sleep(10); queue.push(i); if (wake) wake(); }
})();
(async () => {
  for (let i = 0; i < 100; i++) {
    while (queue.length === 0) await new Promise((woken) => (wake = woken));
    sum += queue.shift();
    await sleep(15);
  }
  console.log(sum);
})();