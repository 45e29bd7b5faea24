// hosts: browser
// Away from nodes Firefox calls capturing listeners first, and Chromium calls all in the order of adding.
for (const target of [new EventTarget(), window, document.createElement('p')]) {
  target.addEventListener('a', () => console.log('captures'), true);
  target.addEventListener('a', () => console.log('bubbles'));
  target.addEventListener('a', () => console.log('captures too'), true);
  target.dispatchEvent(new Event('a'));
}
