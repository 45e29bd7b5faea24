// hosts: browser
// Which assignments count as a mutation; takeRecords leaves the callback nothing.
const box = document.createElement('p');
box.textContent = 'same';
box.title = 'same';
const observer = new MutationObserver(() => console.log('callback'));
observer.observe(box, { childList: true, attributes: true, characterData: true, subtree: true });
const take = (label) => console.log(label, observer.takeRecords().map((record) => record.type).join());
box.textContent = 'same';
take('textContent');
box.innerText = 'other';
take('innerText');
box.innerHTML = 'third';
take('innerHTML');
box.title = 'same';
take('title');
box.style.color = 'red';
box.style.color = 'red';
take('style');
box.classList.remove('absent');
take('class');
