for (const n of [1, 2]) {
  setTimeout(() => {
    console.log('timeout' + n);
    Promise.resolve().then(() => console.log('promise' + n));
  }, 0);
}
