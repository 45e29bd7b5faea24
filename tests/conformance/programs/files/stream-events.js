// hosts: node
// The events of a write stream, of a copy through a pipe, and of streams that cannot open.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
const watch = (name, stream) => {
  for (const type of ['open', 'ready', 'drain', 'finish', 'end', 'close']) stream.on(type, () => console.log(name, type));
  return stream.on('error', (error) => console.log(name, error.code));
};
const out = watch('out', fs.createWriteStream(`${dir}/a`, { highWaterMark: 4 }));
console.log(out.write('one'), out.write('two', () => console.log('written')), fs.existsSync(`${dir}/a`));
out.end('three').on('close', async () => {
  const { pipeline } = require('stream/promises');
  await pipeline(fs.createReadStream(`${dir}/a`, { start: 1, end: 7, highWaterMark: 4 }), fs.createWriteStream(`${dir}/a2`));
  console.log(out.bytesWritten, fs.readFileSync(`${dir}/a2`, 'utf8'));
  watch('in', fs.createReadStream(`${dir}/no`)).on('close', () => watch('bad', fs.createWriteStream(`${dir}/no/a`)).end('x'));
});
