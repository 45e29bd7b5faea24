// hosts: node
// A shared callback that throws loses the rest of its tick.
process.on('uncaughtException', () => console.log('caught'));
const done = () => {
  console.log('done');
  throw new Error();
};
process.stdout.write('a\n', done);
process.stdout.write('b\n', done);
