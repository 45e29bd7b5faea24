// hosts: node
// A folder is removed while a file is added to it.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
fs.mkdirSync(`${dir}/out`);
fs.writeFileSync(`${dir}/out/a`, '');
const removed = fs.promises.rm(`${dir}/out`, { recursive: true });
const written = fs.promises.readFile(__filename).then(() => fs.promises.writeFile(`${dir}/out/b`, 'b'));
Promise.allSettled([removed, written]).then((results) => console.log(results.map(({ reason }) => reason?.code ?? 'ok').join()));
