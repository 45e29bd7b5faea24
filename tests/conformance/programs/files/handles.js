// hosts: node
// A FileHandle's calls, and a close that waits for one.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
(async () => {
  const handle = await fs.promises.open(`${dir}/a`, 'w+');
  await handle.writeFile('one');
  console.log((await handle.write(' two')).bytesWritten, (await handle.stat()).size);
  const { bytesRead, buffer } = await handle.read(Buffer.alloc(3), 0, 3, 4);
  console.log(bytesRead, `${buffer}`, JSON.stringify(await handle.readFile('utf8')));
  await handle.sync();
  const last = handle.appendFile('!');
  await handle.close();
  await last;
  console.log(handle.fd, await fs.promises.readFile(`${dir}/a`, 'hex'));
  await handle.stat().catch((error) => console.log(error.code, error.message));
  await fs.promises.rm(dir).catch((error) => console.log(error.name, error.code));
})();
