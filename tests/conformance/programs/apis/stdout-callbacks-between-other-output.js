// hosts: node
// What ends a row of writes that share a callback's tick.
const tick = (name) => process.nextTick(() => console.log(name));
const [a, b, c, d] = [...'abcd'].map((name) => (...values) => console.log(name, values.length));
process.stdout.write('1\n', a);
tick('after 1');
console.log('log');
process.stdout.write('2\n', a);
process.stdout.write('3\n', b);
tick('after 3');
process.stdout.write('no callback\n');
process.stdout.write('4\n', b);
process.stdout.write('5', c);
tick('after 5');
process.stdout.write('6', d);
process.stdout.write('7\n', c);
tick('after 7');
process.stdout.write('', c);
