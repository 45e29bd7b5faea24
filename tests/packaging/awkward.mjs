// @ts-check
// A program made of what could be taken for syntax by C++, CMake or a shell.
import { run, write } from './tools.mjs';

const LINES = [
  ')" )js" )js1"',
  '??/ ??) ???=',
  'back\\slash\\',
  'a;b [ ]] ]====] ${x} $<1:y> @z@ #',
  '',
  ' é 日本 😀 ',
  '\0 \x001 \x1f \x7f \t',
  '\u202e \ufeff */',
];

/** With its control characters written raw, a byte order mark and CRLF. */
export const AWKWARD = `\ufeff${[
  ...LINES.map((line) => `console.log('${line.replaceAll('\\', '\\\\')}');`),
  "console.log('con\\",
  "tinued'); // \\ ",
  'console.log(`',
  '#include <https://example.org/not-a-header>`);',
].join('\r\n')}`;

/** What Node itself prints for a program. @param {string} source */
export const realOutput = (source) => run(process.execPath, write('real.cjs', source));
