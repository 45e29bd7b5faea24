const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
Promise.all(Array.from({ length: 10 }, (_, id) => Promise.race([io(), sleep(50)]))).then((all) => console.log(all.length));