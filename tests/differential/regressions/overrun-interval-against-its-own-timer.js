// hosts: browser
// In Firefox an interval is never due before its callback has ended.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
let runs = 0;
const interval = setInterval(() => {
  console.log('interval');
  if (++runs === 2) return clearInterval(interval);
  setTimeout(() => console.log('timer'), 30);
  busy(90);
}, 20);
