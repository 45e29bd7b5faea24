// @ts-check
// The C++ blocks of a page compile when they are pasted into one file in their order, and link if they have a test.
import fs from 'node:fs';
import { LIBRARY, compile, read, root, run, write } from '../packaging/tools.mjs';

/** For a page that goes on from the tutorial, and names no header in its first block. */
const USUAL_START = '#include <tickwise/js_trace.hpp>\nusing namespace tickwise;\n';

// What the block on #embed reads.
write('compile_as_test/greeting.js', read(`${root}/examples/compile_as_test/greeting.js`));

const pages = ['README.md', ...fs.readdirSync(`${root}/docs`).map((name) => `docs/${name}`)];
for (const page of pages.filter((name) => name.endsWith('.md'))) {
  const blocks = [...read(`${root}/${page}`).matchAll(/```cpp\n([^]*?)```/g)].map(([, code]) => code);
  if (blocks.length === 0) continue;
  const code = (blocks[0].includes('#include') ? '' : USUAL_START) + blocks.join('\n');
  const file = write(`pages/${page.replace(/\W/g, '_')}.cpp`, code);
  if (code.includes('BOOST_AUTO_TEST_CASE')) {
    compile(LIBRARY, file, '-osnippet');
    run('./snippet');
  } else {
    compile(LIBRARY, '-fsyntax-only', file);
  }
}
