// hosts: browser
// A wheel listener at the top of the page cannot cancel the event unless it asks to.
for (const target of [window, document, document.body, document.createElement('p')])
  for (const options of [undefined, { passive: false }]) {
    target.addEventListener('wheel', (event) => event.preventDefault(), { once: true, ...options });
    console.log(target.dispatchEvent(new Event('wheel', { cancelable: true })));
  }
