// hosts: node
// A Buffer prints as its first fifty bytes.
console.log(Buffer.from('hé'), Buffer.from(''), [Buffer.from('a')]);
require('fs').readFile(__filename, (error, data) => console.log(data));
