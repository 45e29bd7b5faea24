setTimeout(() => console.log('slow'), 30);
setTimeout(() => console.log('quick'), 1);
