// hosts: node
// Text without a newline is continued by the next output, and a write's callback is a tick.
process.stdout.write('a', () => console.log('written'));
process.nextTick(() => process.stdout.write('c\nd'));
Promise.resolve().then(() => console.log('e'));
process.stdout.write('b');
