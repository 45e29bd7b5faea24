// hosts: node
// Two writers rename one temporary file into place.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
async function save(text) {
  await fs.promises.writeFile(`${dir}/a.tmp`, text);
  await fs.promises.rename(`${dir}/a.tmp`, `${dir}/a`);
}
Promise.allSettled([save('long'), save('s')]).then((results) =>
  console.log(results.map(({ reason }) => reason?.code ?? 'ok').join(), fs.readFileSync(`${dir}/a`, 'utf8')),
);
