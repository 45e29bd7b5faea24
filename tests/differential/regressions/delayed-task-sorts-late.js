// hosts: browser
// In Chromium the delay of postTask has a leeway, and the task needs no second turn.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
setTimeout(() => console.log('sooner'), 8);
scheduler.postTask(() => console.log('task'), { delay: 5 });
setTimeout(() => console.log('later'), 30);
busy(90);
