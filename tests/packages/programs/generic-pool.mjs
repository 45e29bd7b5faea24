import genericPool from 'generic-pool';
let made = 0;
const factory = { create: async () => ({ id: ++made }), destroy: async ({ id }) => console.log('destroy', id) };
const pool = genericPool.createPool(factory, { max: 2 });
const work = (name) =>
  pool.use(async ({ id }) => {
    await new Promise((done) => setImmediate(done));
    console.log(name, 'used', id);
  });
await Promise.all(['a', 'b', 'c'].map(work));
await pool.drain();
await pool.clear();
console.log('size', pool.size);
