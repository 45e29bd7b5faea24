// hosts: browser
// Whether the timeout of an idle callback takes a timer's id.
const first = setTimeout(() => {});
requestIdleCallback(() => {}, { timeout: 100 });
console.log(setTimeout(() => {}) - first);
