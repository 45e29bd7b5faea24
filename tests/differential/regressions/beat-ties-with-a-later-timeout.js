// hosts: browser
// In Chromium every beat of an interval counts from the call, and so precedes a timeout that was set after it.
let runs = 0;
const interval = setInterval(() => { console.log(`beat ${++runs}`); if (runs === 2) clearInterval(interval); }, 40);
setTimeout(() => console.log('timeout'), 80);
