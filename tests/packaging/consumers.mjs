// @ts-check
// An outside project gets tickwise in each of the three ways, and the installed program works by itself.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { attempt, build, compile, copyProject, read, root, run, runShown, write } from './tools.mjs';

fs.cpSync(`${root}/tests/packaging/consumer`, 'consumer', { recursive: true });
for (const name of ['greeting.js', 'greeting.txt'])
  fs.cpSync(`${root}/examples/compile_as_test/${name}`, `consumer/${name}`);
const project = copyProject('consumer/external/tickwise');

run('cmake', '--install', build, '--prefix', 'first place');
fs.renameSync('first place', 'prefix');
const installed = path.resolve('prefix/bin/tickwise');
const version = run(installed, '--version');

/** @param {string} way @param {...string} options */
function consume(way, ...options) {
  const unwanted = ['CLI11', 'nlohmann_json'].map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`);
  run(
    'cmake',
    '-Sconsumer',
    `-B${way}`,
    `-DWAY=${way}`,
    '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON',
    ...unwanted,
    ...options,
  );
  run('cmake', '--build', way, '-j1');
  assert.equal(
    run(`${way}/app`),
    `${version}browser: 1 order (stall budget 50 ms plus routine lateness)\n  no stall: [hello] [world]\n`,
  );
  assert.match(run('ctest', '--test-dir', way), /0 tests failed out of 1\n/);

  /** @type {{file: string, command: string}[]} */
  const commands = JSON.parse(read(`${way}/compile_commands.json`));
  assert.deepEqual(commands.map(({ file }) => path.basename(file)).sort(), [
    'app.cpp',
    'greeting.orders.cpp',
  ]);
  for (const { command } of commands) assert.doesNotMatch(command, / -[WOf]/);
  run('cmake', '--install', way, '--prefix', `${way}/installed`);
  assert.ok(!fs.existsSync(`${way}/installed`));
}

consume('add_subdirectory');
consume('find_package', `-DCMAKE_PREFIX_PATH=${path.resolve('prefix')}`);

run('git', 'init', '--quiet', '--initial-branch=main', project);
run('git', '-C', project, 'add', '.');
run(
  'git',
  '-C',
  project,
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.org',
  'commit',
  '--quiet',
  '--no-gpg-sign',
  '-m',
  'Copy',
);
consume('FetchContent', `-DTICKWISE_URL=${pathToFileURL(project)}`);

write(
  'newer/CMakeLists.txt',
  'cmake_minimum_required(VERSION 3.21)\nproject(newer NONE)\nfind_package(tickwise 99 REQUIRED)\n',
);
assert.match(
  attempt('cmake', '-Snewer', '-Bnewer/build', `-DCMAKE_PREFIX_PATH=${path.resolve('prefix')}`).stderr,
  /compatible\s+with\s+requested\s+version/,
);

assert.match(run(installed, '--host', 'node24', 'consumer/greeting.js'), /1 order\n +hello\n +world\n/);
compile('-fsyntax-only', write('pasted.cpp', run(installed, '--emit', 'cpp', 'consumer/greeting.js')));

// The library alone installs with no build step.
process.env.HOME = path.resolve('home');
process.chdir(project);
runShown('tests/packaging/commands.sh', 'install the library');
for (const name of [
  'include/tickwise/js.hpp',
  'share/tickwise/tickwise-js.hpp',
  'share/cmake/tickwise/tickwise-config.cmake',
])
  assert.ok(fs.existsSync(`${process.env.HOME}/.local/${name}`), name);
