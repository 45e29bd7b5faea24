const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
async function retry(id) {
  for (let attempt = 0; ; attempt++) {
    try {
      await sleep(5);
      if (attempt < 3) throw new Error('busy');
      return id;
    } catch {
      await sleep(100 * 2 ** attempt + Math.random() * 50);
    }
  }
}
Promise.all(Array.from({ length: 20 }, (_, id) => retry(id))).then((all) => console.log(all.length));