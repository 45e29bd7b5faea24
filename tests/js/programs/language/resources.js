const open = (name, fails) => ({ [Symbol.dispose]() { console.log('close', name); if (fails) throw name; } });
try { using a = open('a'), b = open('b', true); throw 'body'; } catch (error) { console.log(error.name, error.error, error.suppressed); }
for (using each of [open(1), open(2)]) break;
console.log(Iterator.from([1, 2, 3, 4]).drop(1).flatMap((x) => [x, -x]).take(3).toArray().join());
console.log([...new Set([1, 2]).symmetricDifference(new Set([2, 3]))].join(), new Set([1]).isSubsetOf(new Map([[1, 0]])));
let ticks = 0;
(function tick() { if (++ticks < 30) Promise.resolve().then(tick); })();
(async () => {
  { await using slow = { async [Symbol.asyncDispose]() { await 0; } }, plain = open('plain'); }
  console.log('disposed', ticks);
  console.log((await Array.fromAsync([1, Promise.resolve(2)], async (x) => x * 2)).join(), ticks);
  try { await Object.defineProperty(Promise.resolve(), 'constructor', { get() { throw 'constructor'; } }); } catch (error) { console.log(error, ticks); }
})();
