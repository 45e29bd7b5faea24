// hosts: node
// Parsing arguments, and the smaller functions of util.
const util = require('util');
const options = { all: { type: 'boolean', short: 'a' }, name: { type: 'string', short: 'n', default: 'x' }, tag: { type: 'string', multiple: true } };
for (const line of ['-an b c', '-nb --tag=-1 --tag 2 -- -a', '- --name=', '--all=1', '--name', '--name -a', '--other', '-ab'])
  try {
    console.log(JSON.stringify(util.parseArgs({ args: line.split(' '), options, allowPositionals: true })));
  } catch (error) {
    console.log(error.code);
  }
console.log(util.stripVTControlCharacters('\x1b[1;31ma\x1b[0m\x1b[Kb'), escape(util.toUSVString('\ud800')));
console.log([(function* () {})(), (async function* () {})(), function* () {}].map(util.types.isGeneratorObject), require('crypto').randomBytes(3).length);
const controller = new AbortController();
util.aborted(controller.signal, options).then(() => console.log('aborted'));
controller.abort();
util.aborted(controller.signal, options).then(() => console.log('was aborted'));
const count = (left) => left > 0 && queueMicrotask(() => (console.log('job'), count(left - 1)));
count(5);
