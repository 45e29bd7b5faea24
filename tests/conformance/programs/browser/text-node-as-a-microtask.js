// hosts: browser
// Changing a text node queues the observer's job; a change in the callback queues another.
const node = document.createTextNode('0');
new MutationObserver((records, observer) => {
  console.log(records.map((record) => `${record.type} ${record.oldValue}`).join(), node.data);
  Promise.resolve().then(() => console.log('job from the observer'));
  node.data === '2' ? (node.data = 3) : observer.disconnect();
}).observe(node, { characterDataOldValue: true });
node.data = '1';
node.textContent = '2';
Promise.resolve().then(() => console.log('job'));
