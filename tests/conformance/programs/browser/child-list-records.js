// hosts: browser
// Each change of the tree is one record, and live collections follow at once.
const list = document.createElement('ul');
list.id = 'list';
document.body.append(list);
const items = document.getElementsByTagName('li');
const observer = new MutationObserver((records) => {
  for (const { type, target, addedNodes, removedNodes } of records)
    console.log(type, target.tagName, addedNodes.length, removedNodes.length);
});
observer.observe(document.body, { childList: true, subtree: true });
const first = document.getElementById('list').appendChild(document.createElement('li'));
list.append(document.createElement('li'), 'text');
first.textContent = 'one';
first.textContent = 'two';
console.log(items.length, list.childNodes.length, list.textContent);
first.remove();
first.append('still observed');
console.log(items.length, document.querySelectorAll('#list li').length, document.getElementById('none'));
