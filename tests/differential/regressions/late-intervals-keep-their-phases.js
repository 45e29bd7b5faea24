// hosts: browser
// Two late intervals of 1 ms return to beats that lie anywhere within the millisecond.
function repeat(name, times) {
  const interval = setInterval(() => { if (--times === 0) clearInterval(interval); console.log(name); }, 1);
}
const busy = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
repeat('a', 2);
busy(0.7);
repeat('b', 3);
busy(2.3);
