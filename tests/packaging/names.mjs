// @ts-check
// The headers add one global name, and `using namespace tickwise` hides none of the system's. Clang's code
// completion lists the names in a scope.
import assert from 'node:assert/strict';
import { LIBRARY, attemptCompile, including, publicIncludes, write } from './tools.mjs';

/** @param {string} source @param {string} scope */
function namesIn(source, scope) {
  const line = `void probe() { ${scope}::`;
  const place = `${write('probe.cpp', source + line)}:${source.split('\n').length}:${line.length + 1}`;
  const { stdout } = attemptCompile(
    LIBRARY,
    '-fsyntax-only',
    '-Xclang',
    `-code-completion-at=${place}`,
    'probe.cpp',
  );
  return new Set([...stdout.matchAll(/^COMPLETION: (\w+)/gm)].map(([, name]) => name));
}

const { ours, foreign } = publicIncludes();
const before = namesIn(foreign, '');
assert.deepEqual(
  [...namesIn(foreign + ours, '')].filter((name) => !before.has(name) && !name.startsWith('__builtin_')),
  ['tickwise'],
);

const SYSTEM = [
  'cmath',
  'csignal',
  'cstdio',
  'cstdlib',
  'cstring',
  'ctime',
  'dirent.h',
  'fcntl.h',
  'netdb.h',
  'poll.h',
  'pthread.h',
  'sys/socket.h',
  'sys/stat.h',
  'sys/wait.h',
  'unistd.h',
];
const system = namesIn(including(SYSTEM), '');
const library = namesIn(ours, 'tickwise');
assert.ok(system.has('poll') && library.has('set_timeout'));
assert.deepEqual(
  [...library].filter((name) => system.has(name) && name !== 'operator'),
  [],
);
