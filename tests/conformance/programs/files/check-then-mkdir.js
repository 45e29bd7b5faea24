// hosts: node
// Both callers find the folder missing, and the second to make it fails.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
async function ensure(name) {
  try {
    await fs.promises.access(`${dir}/out`);
  } catch {
    await fs.promises.mkdir(`${dir}/out`).catch((error) => console.log(name, error.code));
  }
}
Promise.all([ensure('a'), ensure('b')]).then(() => console.log('done'));
