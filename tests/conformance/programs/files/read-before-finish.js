// hosts: node
// A file is read before its stream has finished.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
const out = fs.createWriteStream(`${dir}/a`);
out.end('text');
fs.readFile(`${dir}/a`, 'utf8', (error, text) => console.log(error?.code ?? JSON.stringify(text)));
