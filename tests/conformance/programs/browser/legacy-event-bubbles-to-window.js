// hosts: browser
// An event made by createEvent travels from the window down and back up.
const event = document.createEvent('Event');
event.initEvent('build', true, true);
const box = document.body.appendChild(document.createElement('div'));
for (const [name, target] of Object.entries({ window, document, box })) {
  target.addEventListener('build', () => console.log(name, 'bubble'));
  target.addEventListener('build', () => console.log(name, 'capture'), { capture: true });
}
document.addEventListener('build', (e) => { e.preventDefault(); e.stopImmediatePropagation(); });
console.log(box.dispatchEvent(event), event.currentTarget, event.isTrusted);
