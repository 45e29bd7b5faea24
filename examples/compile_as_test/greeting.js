setTimeout(() => console.log('world'));
Promise.resolve().then(() => console.log('hello'));
