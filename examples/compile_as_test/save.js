let open = true;
setImmediate(() => { open = false; console.log('closed'); });
setTimeout(() => {
  if (!open) throw new Error('write after close');
  console.log('written');
});
