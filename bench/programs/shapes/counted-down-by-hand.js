const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
let left = 15;
for (let id = 0; id < 15; id++) io().then(() => { if (--left === 0) console.log('all'); });