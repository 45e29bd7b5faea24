const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
Promise.all(Array.from({ length: 200 }, (_, id) => fetch('https://example.test/' + id).then((reply) => reply.json()))).then((all) => all.forEach((_, i) => console.log('result', i)));