// hosts: all
// A timer is late after a busy-wait, and the clock shows it.
const start = Date.now();
setTimeout(() => console.log('late:', Date.now() - start >= 100), 10);
while (Date.now() - start < 110) {}
