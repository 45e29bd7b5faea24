const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
const deadline = setTimeout(() => console.log('too late'), 5000);
Promise.all(Array.from({ length: 50 }, (_, id) => io().then(io))).then(() => { clearTimeout(deadline); console.log('in time'); });