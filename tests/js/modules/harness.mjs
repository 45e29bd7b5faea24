// A project is one text in projects/, in which a line "--- name" starts each file, and "--- name -> target" is a
// symbolic link. The first file is the entry. "since Node 14" may come before it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = path.dirname(fileURLToPath(import.meta.url));
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));
fs.writeFileSync(path.join(scratch, 'package.json'), '{}');

export const recordings = path.join(here, 'recorded.json');

export function* projects() {
  for (const file of fs.readdirSync(path.join(here, 'projects')).sort()) {
    const name = path.basename(file, '.txt');
    const folder = path.join(scratch, name);
    const [heading, ...parts] = fs
      .readFileSync(path.join(here, 'projects', file), 'utf8')
      .split(/^--- (.*)\n/m);
    for (let i = 0; i < parts.length; i += 2) {
      const [inside, target] = parts[i].split(' -> ');
      fs.mkdirSync(path.dirname(path.join(folder, inside)), { recursive: true });
      if (target) fs.symlinkSync(target, path.join(folder, inside));
      else fs.writeFileSync(path.join(folder, inside), parts[i + 1]);
    }
    yield { name, folder, entry: parts[0], oldest: Number(/since Node (\d+)/.exec(heading)?.[1] ?? 0) };
  }
}

/** @type {(lines: string[], exit: number | null, folder: string) => string} */
export const outcome = (lines, exit, folder) => `${lines.join(' | ').replaceAll(folder, '')} => ${exit}`;
