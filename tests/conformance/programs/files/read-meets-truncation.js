// hosts: node
// A read between a writer's open and its write finds the file empty.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
fs.writeFileSync(`${dir}/a`, 'old');
fs.promises.writeFile(`${dir}/a`, 'newer');
setImmediate(() => console.log(JSON.stringify(fs.readFileSync(`${dir}/a`, 'utf8'))));
