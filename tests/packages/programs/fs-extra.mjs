import fs from 'fs-extra';
import os from 'node:os';
const folder = await fs.mkdtemp(`${os.tmpdir()}/extra-`);
await fs.outputJson(`${folder}/a/b/config.json`, { port: 80 });
await fs.move(`${folder}/a/b/config.json`, `${folder}/config.json`);
console.log(await fs.readJson(`${folder}/config.json`), await fs.pathExists(`${folder}/a/b/config.json`));
await fs.remove(folder);
console.log(await fs.pathExists(folder));
