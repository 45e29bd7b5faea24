// @ts-check
// Code in the docs comes from compiled files. `<!-- examples/x.cpp: tag -->` before a fenced block stands for the
// lines between `[tag]` and `[/tag]` comments in that file, or with no tag for the whole file. This checks every such
// block, that each C++ block has such a source, and that links lead somewhere. A link such as
// `[text](x.cpp#L3-L5 "tag")` must name those same lines. With --write it fills in the blocks and the numbers.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = path.resolve(fileURLToPath(import.meta.url), '../../..');
const TAG_LINE = /^\s*(\/\/|#) \[\/?[^\]]+\]$/;
const BLOCK = /(?:<!-- ([^\s:]+)(?:: (.+?))? -->\n)?```(\w*)\n([^]*?)```/g;

/** @param {string} file */
const linesOf = (file) => fs.readFileSync(path.join(root, file), 'utf8').trimEnd().split('\n');

/** The index of its first line, and that of the line after its last. @param {string} file @param {string} tag */
function findPart(file, tag) {
  const [start, end] = [`[${tag}]`, `[/${tag}]`].map((mark) =>
    linesOf(file).findIndex((line) => TAG_LINE.test(line) && line.endsWith(mark)),
  );
  if (start < 0 || end < start) throw new Error(`${file} has no part called ${tag}`);
  return [start + 1, end];
}

/** @param {string} page @param {string} text */
const withLineNumbers = (page, text) =>
  text.replace(/\]\(([^)#\s]+)#L[-\dL]* "([^"]+)"\)/g, (_, target, tag) => {
    const [start, end] = findPart(path.join(path.dirname(page), target), tag);
    return `](${target}#L${start + 1}-L${end} "${tag}")`;
  });

/** @param {string} file @param {string | undefined} tag */
function excerpt(file, tag) {
  const lines = linesOf(file)
    .slice(...(tag === undefined ? [] : findPart(file, tag)))
    .filter((line) => !TAG_LINE.test(line));
  const indent = Math.min(...lines.filter((line) => line.trim() !== '').map((line) => line.search(/\S/)));
  return `${lines
    .map((line) => line.slice(indent))
    .join('\n')
    .trim()}\n`;
}

/** @type {string[]} */
const faults = [];
const pages = ['README.md', ...fs.readdirSync(path.join(root, 'docs')).map((name) => `docs/${name}`)];
for (const page of pages.filter((name) => name.endsWith('.md'))) {
  const text = fs.readFileSync(path.join(root, page), 'utf8');
  const synced = withLineNumbers(page, text).replace(BLOCK, (block, file, tag, language, code) => {
    if (file !== undefined)
      return `${block.slice(0, block.length - code.length - 3)}${excerpt(file, tag)}\`\`\``;
    if (language === 'cpp') faults.push(`${page}: a C++ block names no source: ${code.split('\n')[0]}`);
    return block;
  });
  if (synced !== text && process.argv.includes('--write')) fs.writeFileSync(path.join(root, page), synced);
  else if (synced !== text) faults.push(`${page} is out of date: run node tests/docs/sync.mjs --write`);
  for (const [, target] of text
    .replace(BLOCK, '')
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g))
    if (!fs.existsSync(path.resolve(root, path.dirname(page), target)))
      faults.push(`${page} links to ${target}, which is missing`);
}
console.log(faults.join('\n') || 'the docs match their sources');
process.exit(faults.length === 0 ? 0 : 1);
