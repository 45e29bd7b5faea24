// @ts-check
// Prints each figure as a ratio or a count, beside a baseline that was measured in the same run.
//
//   sections.mjs BUILD_FOLDER [SECTION...]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { chart } from './chart.mjs';
import { compiling, leastOf, once, root } from './measure.mjs';
import { commas, counted, FRONTS, SHAPES, taskList, TEXT, TYPED } from './programs.mjs';
import { stepRatios } from './steps.mjs';

/** @typedef {import('./measure.mjs').Cost} Cost */

const [build, ...asked] = process.argv.slice(2);
const compilers = process.env.CXX
  ? [process.env.CXX]
  : ['g++', 'clang++-19'].filter((name) => !spawnSync(name, ['--version']).error);
const COUNTS = [10, 100, 1000];

/** @param {(string | number)[]} cells */
const row = (...cells) =>
  console.log(
    cells.map((cell, index) => (index === 0 ? `  ${cell}`.padEnd(54) : `${cell}`.padStart(13))).join(''),
  );

/** @param {string} name */
const file = (name) => `#include "${root}bench/${name}"\n`;

/** Compiles each source beside a file that only includes Hana.
 * @param {Record<string, string>} sources @param {number} rounds @param {string[]} [failing] those that must not compile */
function againstHana(sources, rounds, failing = []) {
  const all = Object.entries({ '<boost/hana.hpp> alone': '#include <boost/hana.hpp>\n', ...sources });
  for (const compiler of compilers) {
    const costs = leastOf(
      all.map(([name, source]) => () => {
        const cost = compiling(compiler, source)();
        return { ...cost, ok: cost.ok !== failing.includes(name) };
      }),
      rounds,
    );
    row(compiler, 'seconds', 'MB', 'ratio');
    all.forEach(([name], index) => {
      const { seconds, mb, ok } = costs[index];
      row(
        `  ${name}`,
        seconds.toFixed(2),
        mb.toFixed(0),
        ok ? (seconds / costs[0].seconds).toFixed(2) : 'FAILED',
      );
      if (!ok) process.exitCode = 1;
    });
  }
}

function article() {
  againstHana(
    {
      'as types, three hosts (target 1.6)': file('typed.cpp'),
      'as JavaScript, three hosts (target 3.5)': file('javascript.cpp'),
      'as types, with all of tickwise.hpp': TYPED + file('typed.cpp'),
      'as JavaScript, with all of js.hpp': TEXT + file('javascript.cpp'),
      'by recursive templates, one order on one host': file('recursive.cpp'),
    },
    9,
  );
}

function scaling() {
  /** @type {import('./chart.mjs').Curve[]} */
  const curves = [];
  for (const compiler of compilers) {
    row(`${compiler}: seconds and MB above the include`, ...COUNTS, 'time x', 'memory x');
    for (const [front, { include, write }] of Object.entries(FRONTS)) {
      for (const [shape, delay] of Object.entries(SHAPES)) {
        const sources = ['', ...COUNTS.map((count) => write(delay(), count))];
        const [bare, ...costs] = leastOf(
          sources.map((source) => compiling(compiler, include + source)),
          3,
        );
        const above = costs.map(({ seconds, mb, ok }) => ({
          seconds: seconds - bare.seconds,
          mb: mb - bare.mb,
          ok,
        }));
        /** Ten tasks cost no more than the noise, so this is the step from 100 to 1,000. @param {'seconds' | 'mb'} key */
        const growth = (key) =>
          above.every(({ ok }) => ok) ? (above[2][key] / above[1][key]).toFixed(1) : '-';
        const cells = above.map(({ seconds, mb, ok }) =>
          ok ? `${seconds.toFixed(2)} ${mb.toFixed(0)}` : 'fails',
        );
        row(`  ${front}, ${shape}`, ...cells, growth('seconds'), growth('mb'));
        curves.push({
          shape,
          front,
          compiler,
          seconds: above.map(({ seconds, ok }) => (ok ? seconds : null)),
        });
      }
    }
  }
  fs.writeFileSync(`${build}/scaling.svg`, chart(curves, COUNTS));
  console.log(`  target: at most 12 times for each tenfold. The curves are in ${build}/scaling.svg`);
}

function search() {
  const silent = '[](task_list&) {}';
  againstHana(
    {
      '6 reads, 720 orders, as a task list':
        TYPED + taskList(6, 'main.read_file(say)') + counted('tasks<built>', 720),
      '6 reads, 720 orders, as JavaScript':
        TEXT +
        counted(
          `js<"for (let i = 0; i < 6; i++) require('fs').readFile(__filename, () => console.log(i))">`,
          720,
        ),
      '50 silent reads, one order':
        TYPED + taskList(50, `main.read_file(${silent})`) + counted('tasks<built>', 1),
      '50 silent timers 1 ms apart, one order':
        TYPED + taskList(50, `main.set_timeout(50 - i, ${silent})`) + counted('tasks<built>', 1),
      '50 silent reads, as JavaScript':
        TEXT + counted(`js<"for (let i = 0; i < 50; i++) require('fs').readFile(__filename, () => {})">`, 1),
      '50 silent promised reads, as JavaScript':
        TEXT +
        counted(
          `js<"for (let i = 0; i < 50; i++) require('fs').promises.readFile(__filename).then(() => i)">`,
          1,
        ),
      '6 promised reads, 720 orders, as JavaScript':
        TEXT +
        counted(
          `js<"for (let i = 0; i < 6; i++) require('fs').promises.readFile(__filename).then(() => console.log(i))">`,
          720,
        ),
    },
    2,
  );
}

function interfaces() {
  execFileSync('cmake', [`-DOUTPUT=${build}/single`, '-P', `${root}cmake/single_headers.cmake`], {
    stdio: 'ignore',
  });
  /** @param {number} count */
  const timers = (count) => TYPED + taskList(count, 'main.set_timeout(10, say)');
  /** @param {number} count */
  const wrong = (count) =>
    `${timers(count)}static_assert(expect<tasks<built>, node<24>, ${commas(count, (i) => `"${i + 1}"`)}>);\n`;
  /** @param {string} name */
  const single = (name) => `#include "${build}/single/${name}"\nusing namespace tickwise;\n`;
  const failing = { 'a failing check, 5 lines': wrong(5), 'a failing check, 200 lines': wrong(200) };
  againstHana(
    {
      'checks.hpp alone': '#include <tickwise/checks.hpp>\n',
      'js_checks.hpp alone': '#include <tickwise/js_checks.hpp>\n',
      'tickwise.hpp alone': TYPED,
      'js.hpp alone': TEXT,
      ...Object.fromEntries(
        [5, 200].flatMap((count) => [
          [`a task list, ${count} timers`, timers(count) + counted('tasks<built>', 1)],
          [
            `output as a Hana tuple, ${count} lines`,
            `${timers(count)}constexpr auto printed = output<tasks<built>, node<24>>;\n`,
          ],
        ]),
      ),
      ...failing,
      'the typed single header, one scenario':
        single('tickwise.hpp') + counted('script<set_timeout<0, console_log<"a">>>', 1),
      'the JavaScript single header, one program':
        single('tickwise-js.hpp') + counted('js<"setTimeout(() => console.log(1))">', 1),
    },
    3,
    Object.keys(failing),
  );
}

function program() {
  execFileSync('cmake', ['--build', build, '--target', 'tickwise-cli'], { stdio: 'ignore' });
  const folder = `${root}tests/conformance/programs/`;
  const large = `${build}/thousand-lines.js`;
  fs.writeFileSync(
    large,
    Array.from(
      { length: 1000 },
      (_, i) => `setTimeout(async () => console.log(await ${i}), ${i * 100});\n`,
    ).join(''),
  );
  const tutorial = fs
    .readdirSync(`${folder}tutorial`)
    .filter((name) => name.endsWith('.js'))
    .map((name) => `${folder}tutorial/${name}`);
  row('CPU ms on the three default hosts (target 0.2)', 'node', 'tickwise', 'ratio', '--explain', '--html');
  for (const source of [...tutorial, `${folder}everyday/batch-loader.js`, large]) {
    const repeats = source === large ? 1 : 10;
    const ways = [[], ['--explain'], ['--html', `${build}/page.html`]].map((flags) => [
      `${build}/tickwise`,
      ...flags,
      source,
    ]);
    // The large program would sleep for 100 s, so Node only parses it.
    const commands = [[process.execPath, ...(source === large ? ['--check'] : []), source], ...ways];
    const [node, ...costs] = leastOf(
      commands.map((command) => () => once(command, '', repeats)),
      3,
    );
    const [plain, ...others] = costs.map(({ seconds, ok }) => (ok ? (seconds * 1000).toFixed(1) : 'FAILED'));
    row(
      `  ${source.split('/').pop()}`,
      (node.seconds * 1000).toFixed(1),
      plain,
      (costs[0].seconds / node.seconds).toFixed(2),
      ...others,
    );
  }
}

/** Each program takes its size from the constant `scale`. */
function heap() {
  const quickjs = process.env.QJS ?? 'qjs';
  if (spawnSync(quickjs, ['-e', '0']).error) {
    console.log(
      '  This needs QuickJS: `micromamba install -c conda-forge quickjs`, or name its program in QJS.',
    );
    process.exitCode = 1;
    return;
  }
  execFileSync('cmake', ['--build', build, '--target', 'tickwise-cli'], { stdio: 'ignore' });
  for (const [folder, title] of [
    ['heap', 'CPU seconds (target 2, and 256 MB)'],
    ['others', 'Other kinds'],
  ]) {
    row(title, 'QuickJS', 'tickwise', 'ratio', 'MB', '10x: time x', '10x: MB');
    const ratios = fs.readdirSync(`${root}bench/programs/${folder}`).map((name) => {
      const [small, large] = [1, 10].map((scale) => {
        const path = `${build}/times-${scale}.js`;
        fs.writeFileSync(
          path,
          `const scale = ${scale};\n${fs.readFileSync(`${root}bench/programs/${folder}/${name}`)}`,
        );
        return path;
      });
      /** @param {string} path */
      const ours = (path) => [`${build}/tickwise`, '--host', 'node24', path];
      const [theirs, cost] = leastOf([() => once([quickjs, small]), () => once(ours(small))], 3);
      const tenfold = once([...ours(large), '--max-run-steps', '50000000000']);
      const printed = execFileSync(quickjs, [small], { encoding: 'utf8' });
      const { stdout } = spawnSync(ours(small)[0], ours(small).slice(1), { encoding: 'utf8' });
      const agrees = stdout.replace(/^ +/gm, '').includes(printed);
      if (!agrees || !tenfold.ok) process.exitCode = 1;
      const ratio = cost.seconds / theirs.seconds;
      row(
        `  ${name}`,
        theirs.seconds.toFixed(3),
        cost.seconds.toFixed(3),
        agrees ? ratio.toFixed(2) : 'FAILED',
        cost.mb.toFixed(0),
        tenfold.ok ? (tenfold.seconds / cost.seconds).toFixed(1) : 'FAILED',
        tenfold.mb.toFixed(0),
      );
      return ratio;
    });
    row(
      '  geometric mean',
      '',
      '',
      (ratios.reduce((all, each) => all * each) ** (1 / ratios.length)).toFixed(2),
    );
  }
}

function state() {
  /** @param {string} name */
  const example = (name) => file(`../examples/state/${name}`);
  const workers = `${example('workers.hpp')}using namespace bank;\n`;
  againstHana(
    {
      'four workers take a lock twice (target 20 s)': `${workers}static_assert(expect_no_failure<locked, node<24>>);`,
      'the same without the lock (target 2 s)': `${workers}static_assert(!never_fails<unlocked, node<24>>);`,
      'a connection': example('connection.cpp'),
      "an addon's teardown": example('addon_teardown.cpp'),
      'a lock order': example('lock_order.cpp'),
    },
    2,
  );
}

function reach() {
  const names = ['sleeps', 'bodies', 'counted_sleeps', 'counted_fetches', 'printing_requests'];
  againstHana(Object.fromEntries(names.map((name) => [name, file(`../tests/query/reach/${name}.cpp`)])), 1);
}

/** @param {string} script that takes the program */
const ownScript = (script) => () => {
  execFileSync('cmake', ['--build', build, '--target', 'tickwise-cli'], { stdio: 'ignore' });
  const { status } = spawnSync(process.execPath, [`${root}bench/${script}`, `${build}/tickwise`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
};

function steps() {
  const clang = compilers.find((name) => name.includes('clang'));
  if (clang === undefined) return console.log('  This needs Clang.');
  for (const [name, ratio] of stepRatios(clang)) row(`  ${name}`, ratio.toFixed(2));
}

function corpus() {
  for (const compiler of compilers)
    console.log(
      `  ${compiler} (target 97%): ${execFileSync(process.execPath, [`${root}bench/corpus.mjs`, compiler], { encoding: 'utf8' }).trim()}`,
    );
}

/** @type {Record<string, [string, () => void]>} */
const SECTIONS = {
  article: ["The article's five programs", article],
  program: ['The program against one run of Node', program],
  heap: ['Ordinary computing against QuickJS', heap],
  steps: ["Clang's steps for each that the engine counts (target: at most 1.1)", steps],
  search: ['Large searches', search],
  state: ['Scenarios with state', state],
  reach: ['Reach in the compiler (target 20 s)', reach],
  races: ['Finding races, against fast-check', ownScript('races.mjs')],
  shapes: ['Reach at run time (target 10 s and 1 GB)', ownScript('shapes.mjs')],
  interfaces: ['The other ways in', interfaces],
  scaling: ['Growth with the number of tasks', scaling],
  corpus: ['Conformance programs that static_assert answers, on Node 24 and Chromium', corpus],
};
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) throw new Error(`no section ${unknown}: use ${Object.keys(SECTIONS).join(', ')}`);
for (const [title, section] of (asked.length > 0 ? asked : Object.keys(SECTIONS)).map(
  (name) => SECTIONS[name],
)) {
  console.log(`\n${title}`);
  section();
}
