let open = true;
const written = new Promise((resolve) => {
  setTimeout(() => {
    if (!open) throw new Error('write after close');
    resolve();
  });
});
written.then(() => {
  open = false;
});
