// hosts: node
// The error that each call gives for a path that is missing, taken, or of the wrong kind.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
const at = (name) => `${dir}/${name}`;
fs.writeFileSync(at('file'), 'text');
fs.mkdirSync(at('full/inner'), { recursive: true });
fs.mkdirSync(at('empty'));
for (const act of [
  () => fs.mkdirSync(at('file')),
  () => fs.mkdirSync(at('no/such')),
  () => fs.mkdirSync(at('file/x')),
  () => fs.mkdirSync(at('file'), { recursive: true }),
  () => fs.mkdirSync(at('file/x/y'), { recursive: true }),
  () => fs.mkdirSync(at('full'), { recursive: true }),
  () => fs.mkdirSync(at('a/b/c'), { recursive: true }),
  () => fs.readFileSync(at('full')),
  () => fs.readFileSync(at('file/')),
  () => fs.readFileSync(at('no/../file'), 'utf8'),
  () => fs.readFileSync(at('full/.././/file'), 'utf8'),
  () => fs.writeFileSync(at('full'), ''),
  () => fs.writeFileSync(at('new/'), ''),
  () => fs.writeFileSync(at('file'), '', { flag: 'wx' }),
  () => fs.writeFileSync(at('no'), '', { flag: 'r+' }),
  () => fs.writeFileSync(at('file'), 7),
  () => fs.readdirSync(at('file')),
  () => fs.rmdirSync(at('full')),
  () => fs.rmdirSync(at('file')),
  () => fs.unlinkSync(at('full')),
  () => fs.unlinkSync(at('no')),
  () => fs.renameSync(at('no'), at('x')),
  () => fs.renameSync(at('file'), at('empty')),
  () => fs.renameSync(at('empty'), at('file')),
  () => fs.renameSync(at('empty'), at('full')),
  () => fs.renameSync(at('full'), at('full/inner/x')),
  () => fs.renameSync(at('full'), at('empty')),
  () => fs.copyFileSync(at('no'), at('x')),
  () => fs.copyFileSync(at('file'), at('file'), fs.constants.COPYFILE_EXCL),
  () => fs.copyFileSync(at('file'), at('copy')),
  () => fs.rmSync(at('no'), { force: true }),
  () => fs.statSync(at('no'), { throwIfNoEntry: false }),
  () => fs.statSync(at('copy')).size,
  () => fs.readdirSync(dir, { withFileTypes: true }).map((each) => `${each.name}:${each.isDirectory()}`).join(),
])
  try {
    console.log(`${act()}`.replaceAll(dir, ''));
  } catch (error) {
    console.log(error.message.replaceAll(dir, ''), error.errno);
  }
for (const path of ['no', 'empty'])
  try {
    fs.rmSync(at(path));
  } catch (error) {
    console.log(error.code);
  }
