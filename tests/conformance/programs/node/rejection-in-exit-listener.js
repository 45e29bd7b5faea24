// hosts: node
// A rejection in an exit listener still fails the process, from Node 15 on.
process.on('exit', async () => {
  console.log('exit');
  throw new Error('late');
});
