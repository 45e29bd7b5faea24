// hosts: node
// A module finds its file by import.meta.url, and resumes after the read in a job of the poll phase.
import fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
const text = await readFile(new URL(import.meta.url), 'utf8');
console.log(text.startsWith('//'), typeof require, import.meta.url.startsWith('file:'));
fs.stat(fileURLToPath(import.meta.url), (error, stats) => console.log('stat', stats.isDirectory()));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('job'));
