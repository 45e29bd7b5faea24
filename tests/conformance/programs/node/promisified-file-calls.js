// hosts: node
// promisify and callbackify wrap the requests, and the synchronous forms block.
const fs = require('fs');
const path = require('path');
const { promisify, callbackify } = require('util');
const file = path.join(__dirname, path.basename(__filename));
console.log(fs.existsSync('/nonexistent/x'), fs.readFileSync(file, 'utf8').length > 0);
callbackify(async () => (await promisify(fs.readFile)(file)).toString().slice(0, 8))((error, text) => {
  console.log(error, text);
  fs.access('/nonexistent/x', (missing) => console.log(missing.code, missing.syscall));
});
