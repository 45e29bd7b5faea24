// hosts: browser
// A Chromium interval that is late by nearly its period skips the next beat, and so follows a timer of that period.
let runs = 0;
const interval = setInterval(() => {
  console.log('interval');
  if (++runs === 2) clearInterval(interval);
  else setTimeout(() => console.log('timer'), 18);
}, 18);
for (const end = performance.now() + 35; performance.now() < end; );
