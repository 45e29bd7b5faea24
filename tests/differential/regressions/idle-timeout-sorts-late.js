// hosts: browser
// In Chromium the timeout of an idle callback has a leeway.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
setTimeout(() => console.log('timer'), 8);
requestIdleCallback(() => console.log('idle'), { timeout: 5 });
busy(90);
