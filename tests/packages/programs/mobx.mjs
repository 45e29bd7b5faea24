import { autorun, flow, makeAutoObservable, reaction, runInAction, when } from 'mobx';
const store = makeAutoObservable({ items: [], get count() { return this.items.length; } });
autorun(() => console.log('count', store.count));
reaction(() => store.count, (count) => console.log('later', count), { delay: 100 });
const full = when(() => store.count === 2).then(() => console.log('full'));
await flow(function* () {
  store.items.push(yield Promise.resolve('a'));
})();
runInAction(() => store.items.push('b'));
await full;
