// hosts: all
// Each way of blocking for 70 ms lets an earlier 5 ms timer beat a later 1 ms one.
const waits = {
  difference() { const start = Date.now(); while (Date.now() - start < 70) {} },
  deadline() { const end = performance.now() + 70; for (; end > performance.now(); ); },
  counted() { const start = new Date(); let rounds = 0, now; do { now = new Date(); rounds++; } while (now - start < 70); },
  breaking() { const start = new Date().getTime(); while (true) { if (new Date().getTime() - start >= 70) break; } },
};
const names = Object.keys(waits);
(function next() {
  const name = names.shift(), before = Date.now();
  if (!name) return;
  setTimeout(() => console.log(name, 'early timer'), 5);
  waits[name]();
  console.log(name, Date.now() - before >= 60);
  setTimeout(() => { console.log(name, 'late timer'); next(); }, 1);
})();
