const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
const squares = {};
Promise.all(Array.from({ length: 200 }, (_, id) => io().then(() => { squares['of ' + id] = Math.pow(id, 2); })))
  .then(() => console.log(squares['of 199']));