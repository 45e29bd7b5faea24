// A read that began before an update must not put its old value back in the cache.
import assert from 'node:assert/strict';

const N = 4;
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));

class Store {
  stored = 0;
  cache = new Map();
  async read() {
    if (this.cache.has('price')) return this.cache.get('price');
    const value = this.stored;
    await io();
    if (value === this.stored) this.cache.set('price', value);
    return value;
  }
  async update() {
    await io();
    this.stored++;
    this.cache.delete('price');
  }
}

const store = new Store();
const readers = Array.from({ length: N }, () => io().then(() => store.read()));
await Promise.all([store.update(), ...readers]);
assert.equal(await store.read(), store.stored);
