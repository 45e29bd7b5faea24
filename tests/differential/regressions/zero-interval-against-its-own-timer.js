// hosts: browser
// Firefox repeats an interval after its callback.
let runs = 0;
const interval = setInterval(() => {
  console.log('interval');
  if (++runs === 2) return clearInterval(interval);
  setTimeout(() => console.log('timer'), 0);
}, 0);
