// hosts: browser
// A throw fires the error event at once, and the other listeners and jobs still run.
window.onerror = (message, file, line, column, error) => { console.log('onerror', message, error.name); return true; };
addEventListener('error', (event) => console.log('listener', event.error.message, event.defaultPrevented));
const button = document.createElement('button');
button.onclick = () => { throw new TypeError('in a listener'); };
button.addEventListener('click', () => console.log('next listener'));
setTimeout(() => {
  queueMicrotask(() => console.log('job'));
  button.click();
  throw new Error('in a timer');
}, 0);
