console.log('deferred', document.readyState, late.textContent);
