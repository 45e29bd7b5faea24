// hosts: node
// Positions, flags and holes, and a descriptor that outlives its file's name.
const fs = require('fs');
const dir = fs.mkdtempSync(require('path').join(require('os').tmpdir(), 'files-'));
process.on('exit', () => fs.rmSync(dir, { recursive: true }));
const file = `${dir}/a`;
const fd = fs.openSync(file, 'w+');
const show = () => console.log(JSON.stringify(fs.readFileSync(file, 'utf8')));
console.log(fs.writeSync(fd, 'héllo'), fs.writeSync(fd, Buffer.from('abcdef'), 1, 3), fs.writeSync(fd, 'J', 0));
show();
fs.ftruncateSync(fd, 3);
fs.writeSync(fd, '!');
show();
const appender = fs.openSync(file, 'a');
fs.writeSync(appender, 'end', 0);
show();
fs.unlinkSync(file);
const bytes = Buffer.alloc(4);
console.log(fs.readSync(fd, bytes, 0, 4, null), bytes, fs.fstatSync(fd).size);
for (const act of [() => fs.readSync(appender, bytes), () => fs.closeSync(fd), () => fs.closeSync(appender), () => fs.closeSync(appender)])
  try {
    act();
  } catch (error) {
    console.log(error.message);
  }
