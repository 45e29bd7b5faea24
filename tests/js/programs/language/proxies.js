const calls = [];
const spy = (target) =>
  new Proxy(target, new Proxy({}, { get: (_, trap) => (...given) => (calls.push(trap), Reflect[trap](...given)) }));
const report = (action) => { calls.length = 0; try { action(); } catch (error) { calls.push(error.name); } console.log(calls.join()); };
report(() => (spy({}).a = 1));
report(() => ({ ...spy({ a: 1 }) }));
report(() => spy([1]).push(2));
report(() => new (spy(class {}))());
report(() => spy(() => 1)());
report(() => 'a' in Object.create(spy({})));
report(() => delete spy({ a: 1 }).a);
report(() => Object.freeze(spy({ a: 1 })));
report(() => new Proxy(Object.freeze({ a: 1 }), { get: () => 2 }).a);
report(() => { const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); proxy.a; });
report(() => Reflect.construct(Object, [], Math.max));
console.log(JSON.stringify(spy([1, { b: 2 }])), Array.isArray(spy([])), typeof spy(() => {}));
Promise.resolve(new Proxy({}, { get: (_, name) => name === 'then' && ((done) => done('thenable')) })).then(console.log);
