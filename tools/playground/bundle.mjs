// @ts-check
// bundle.mjs FOLDER. A page that is opened from a file can load a classic script and little else, so the worker, the
// WebAssembly and the examples all go into one.
import { build } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const folder = path.resolve(process.argv[2]);
const here = fileURLToPath(new URL('.', import.meta.url));
const root = path.join(here, '../..');
/** @param {string} file */
const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');

const EXAMPLES = [
  ['Microtasks between timers', 'tests/conformance/programs/tutorial/2-microtasks-between-timers.js'],
  [
    'The script, a promise and a timer',
    'tests/conformance/programs/tutorial/1-sync-then-microtask-then-timer.js',
  ],
  ['nextTick before a promise', 'tests/conformance/programs/tutorial/3-next-tick-before-promise.js'],
  ['A timeout races an immediate', 'tests/conformance/programs/tutorial/4-timeout-races-immediate.js'],
  ['An immediate after I/O', 'tests/conformance/programs/tutorial/5-immediate-first-after-io.js'],
  ['A stall reorders two timers', 'examples/trace/slow_quick.js'],
  ['A lost update', 'examples/lost_update/deposits.mjs'],
  ['Jobs between the listeners of a click', 'tests/pages/programs/nested-listeners.html', 'click #item'],
  ['A double submit', 'examples/pages/shop.html', 'click button', 'click button'],
].map(([title, file, ...actions]) => {
  const text = read(file);
  const isForNode = /^\/\/ hosts: node|'node:/.test(text);
  return {
    title,
    code: text.replace(/^(\/\/ hosts:|<!-- user:).*\n/gm, ''),
    actions,
    hosts: ['node', 'node10', 'browser'].slice(0, isForNode ? 1 : 3),
  };
});

const common = /** @type {const} */ ({ absWorkingDir: here, bundle: true, minify: true, format: 'iife' });
const worker = await build({
  ...common,
  stdin: {
    contents:
      "import run from '../../build/npm/browser.mjs'; import { serve } from './worker.mjs'; serve(run);",
    resolveDir: here,
  },
  define: { 'import.meta.url': 'self.location.href' },
  write: false,
});
const wasm = gzipSync(fs.readFileSync(path.join(root, 'build/npm/browser.wasm')));
const { metafile } = await build({
  ...common,
  stdin: { contents: "import { start } from './playground.mjs'; start(PARTS);", resolveDir: here },
  define: {
    PARTS: JSON.stringify({
      worker: worker.outputFiles[0].text,
      wasm: wasm.toString('base64'),
      examples: EXAMPLES,
    }),
  },
  outfile: path.join(folder, 'playground.js'),
  metafile: true,
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const emscripten = path.dirname(fs.realpathSync(path.join(root, 'build/emscripten/bin/emcc')));
const licences = [
  ['CLI11', '/usr/share/doc/libcli11-dev/copyright'],
  ['JSON for Modern C++', '/usr/share/doc/nlohmann-json3-dev/copyright'],
  ['Emscripten', `${emscripten}/LICENSE`],
  ['musl', `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
  ...['libcxx', 'libcxxabi', 'libunwind', 'compiler-rt'].map((name) => [
    `LLVM ${name}`,
    `${emscripten}/system/lib/${name}/LICENSE.TXT`,
  ]),
  ...[...packages].map((each) => [each.replace('node_modules/', ''), path.join(here, each, 'LICENSE')]),
];
fs.writeFileSync(
  path.join(folder, 'THIRD-PARTY-NOTICES.txt'),
  [
    "tickwise's WebAssembly and its playground's editor hold the work of others, under these terms.\n",
    ...licences.map(([name, file]) => `===== ${name} =====\n\n${fs.readFileSync(file, 'utf8')}`),
  ].join('\n'),
);
fs.writeFileSync(
  path.join(folder, 'page.css'),
  read('tools/page/page.css') + read('tools/playground/playground.css'),
);
fs.writeFileSync(
  path.join(folder, 'index.html'),
  read('tools/page/page.html')
    .replace(
      "script-src 'unsafe-inline'; style-src",
      "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; style-src 'self'",
    )
    .replace('</header>\n', () => `</header>\n${read('tools/playground/workbench.html')}`)
    .replace(/<script id="answer"[^]*<\/script>/, '<script src="playground.js"></script>'),
);
console.log(path.join(folder, 'index.html'));
