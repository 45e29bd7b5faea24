// hosts: node
// Leaving a for await over setInterval clears the interval.
const { setInterval, setImmediate } = require('timers/promises');
(async () => {
  let beats = 0;
  for await (const label of setInterval(60, 'beat')) {
    console.log(label, ++beats);
    if (beats === 2) break;
  }
  console.log(await setImmediate('done'));
})();
