// hosts: all
// A silent chain of short timeouts waits for a longer one.
let isReady = false;
setTimeout(() => (isReady = true), 40);
function poll() {
  if (isReady) console.log('ready');
  else setTimeout(poll, 5);
}
poll();
