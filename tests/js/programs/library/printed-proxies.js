const loud = new Proxy({}, { get: (_, trap) => console.log(trap) });
console.log(new Proxy({ a: 1 }, loud), [new Proxy([1], loud)], { a: { b: { c: new Proxy({ d: 1 }, loud) } } });
console.log(new Proxy(new Map([[1, 2]]), loud));
