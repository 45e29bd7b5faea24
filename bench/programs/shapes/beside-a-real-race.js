const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
setTimeout(() => console.log('slow'), 402);
setTimeout(() => console.log('quick'), 400);
Promise.all(Array.from({ length: 100 }, (_, id) => io())).then(() => console.log('all'));