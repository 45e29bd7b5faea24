// hosts: node
// A silent polling loop ends when the request completes.
let text;
require('fs').readFile(__filename, 'utf8', (error, contents) => (text = contents));
(function poll() {
  if (text === undefined) return void setImmediate(poll);
  console.log('read');
})();
console.log('polling');
