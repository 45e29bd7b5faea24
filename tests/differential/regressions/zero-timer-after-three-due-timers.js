// hosts: browser
// Chromium lets an undelayed task through once three delayed ones have gone ahead of it.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
setTimeout(() => { console.log('first'); setTimeout(() => console.log('zero'), 0); }, 0);
for (const line of ['a', 'b', 'c', 'd', 'e']) setTimeout(() => console.log(line), 1);
busy(60);
