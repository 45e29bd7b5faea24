import writeFileAtomic from 'write-file-atomic';
import fs from 'node:fs/promises';
import os from 'node:os';
const folder = await fs.mkdtemp(`${os.tmpdir()}/atomic-`);
await Promise.all(['long', 's'].map((text) => writeFileAtomic(`${folder}/state`, text)));
console.log(await fs.readFile(`${folder}/state`, 'utf8'), await fs.readdir(folder));
await fs.rm(folder, { recursive: true });
