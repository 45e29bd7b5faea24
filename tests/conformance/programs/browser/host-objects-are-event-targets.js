// hosts: browser
// The window inherits its listener methods, so it sees a change to EventTarget.prototype.
for (const each of [window, document, performance, document.body, scheduler]) console.log(each instanceof EventTarget);
const add = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, listener) {
  console.log('adding', type);
  add.call(this, type, listener);
};
window.addEventListener('ping', () => console.log('pinged'));
dispatchEvent(new Event('ping'));
