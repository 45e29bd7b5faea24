// hosts: browser
// Capture comes first at the target too, and a passive listener cannot cancel.
const button = document.createElement('button');
button.addEventListener('go', (event) => { event.preventDefault(); console.log('passive', event.defaultPrevented); }, { passive: true });
button.addEventListener('go', () => console.log('capture'), true);
button.addEventListener('go', (event) => event.detail < 2 && button.dispatchEvent(new CustomEvent('go', { detail: 2 })));
console.log(button.dispatchEvent(new CustomEvent('go', { detail: 1, cancelable: true })));
button.onclick = () => { console.log('click'); button.click(); return false; };
button.addEventListener('click', (event) => console.log(event.defaultPrevented, event instanceof MouseEvent));
button.click();
