// hosts: all
// A delay is converted to a number.
setTimeout(() => console.log('text'), '120');
setTimeout(() => console.log('object'), { valueOf: () => 60 });
setTimeout(() => console.log('list'), [180]);
setTimeout(() => console.log('true'), true);
