// hosts: node
// An exclusive open has one winner.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
for (const name of ['a', 'b']) fs.writeFile(`${dir}/lock`, name, { flag: 'wx' }, (error) => console.log(name, error?.code));
