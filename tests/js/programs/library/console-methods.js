// hosts: node
// Format specifiers, groups, counters and assertions.
class Named { toString() { return 'named'; } }
console.log('%s %s %s %s %s %s', 'a', -0, null, Symbol('s'), { a: { b: 1 } }, new Named());
console.log('%d %d %i %f %j %O %o', '1.5', {}, -2.5, '3.5px', { a: [1] }, { a: 'b' }, 's');
console.log('%c styled', 'color: red');
console.log('100%');
console.log('%% %x %s %s', 1);
console.log('50%', 'done', { a: 1 });
console.log(1, '%s', 2);
console.group('outer');
console.log('a\nb', { long: 'x'.repeat(64), b: 1 });
console.group();
console.info('deeper');
console.groupEnd();
console.groupEnd();
console.groupEnd();
console.count();
console.count('x');
console.count();
console.countReset();
console.count();
console.debug('debug');
console.dir('quoted');
console.assert(true, 'unseen');
console.assert(false);
console.assert(0, 'got %s', 1);
console.assert(null, { a: 1 });
