// hosts: node
// Appends in flight land whole, in any order.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
Promise.all(['a', 'b', 'c'].map((line) => fs.promises.appendFile(`${dir}/log`, line))).then(() => console.log(fs.readFileSync(`${dir}/log`, 'utf8')));
