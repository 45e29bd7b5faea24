// hosts: node
// Copying a tree, real paths, modes, and names with random parts.
const crypto = require('crypto'), fs = require('fs'), path = require('path');
(async () => {
  const top = fs.mkdtempSync('/tmp/entries-'), at = (name) => path.join(top, name);
  const temporary = path.join(top, `from.${crypto.randomUUID()}.${crypto.randomBytes(8).toString('hex')}.${process.pid}`);
  fs.mkdirSync(path.join(temporary, 'inner'), { recursive: true });
  fs.writeFileSync(path.join(temporary, 'inner', 'a'), 'text', { mode: 0o600 });
  console.log(fs.readdirSync(top)[0] === path.basename(temporary));
  fs.renameSync(temporary, at('from'));
  await fs.promises.cp(at('from'), at('new/to'), { recursive: true });
  console.log(fs.readFileSync(at('new/to/inner/a'), 'utf8'), fs.statSync(at('new/to/inner/a')).mode.toString(8));
  console.log(`${fs.readdirSync(top, { recursive: true })} ${await fs.promises.readdir(top, { recursive: true })}`);
  await fs.promises.chmod(at('from/inner/a'), '755');
  console.log(fs.statSync(at('from/inner/a'), { bigint: true }).mode, fs.statSync(top).mode.toString(8));
  console.log(fs.statSync(top).ino === fs.statSync(at('from/..')).ino, fs.statSync(top).ino === fs.statSync(at('from')).ino);
  console.log(path.relative(top, await fs.promises.realpath(at('new/../from'))));
  await fs.promises.realpath(at('no/such')).catch((error) => console.log(error.syscall, path.relative(top, error.path)));
  fs.realpath(at('no/such'), (error) => {
    console.log(error.syscall, path.relative(top, error.path));
    fs.rmSync(top, { recursive: true, maxRetries: 3 });
  });
})();
