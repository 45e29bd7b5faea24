// The world around a program: its project, its environment, and a machine that is the same for every user.
import { builtin, computed, define, native } from '../declare.js';
import { $dirname } from '../common/addresses.js';
import { $define, $to_text } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $may_mention } from './files/modules.js';
import { $own_file } from './modules.js';
import { $partly } from './unmodelled.js';

// Gives text, or undefined for what it cannot or may not say, which in the compiler is everything.
//
//   root             the project's folder
//   resolve PATH     that path without its symbolic links, if it leads into the project
//   is link PATH     anything, if it is such a link
//   kind PATH        'file', 'folder' or 'missing'
//   list PATH        a folder's names, with a slash between them
//   text PATH        a file's contents
//   environment      each NAME=VALUE, with a NUL between them
//   tests            which tests to run: see tests/runner.js
//   has test TEXT    nothing; it tells of a test
//   has stray error  nothing; it tells that an error has escaped from a test of node:test
export const $ask_project = native('hosts::ask_project');
const $node_major = computed('hosts::node_major');

define('%modules', {
  os: builtin('node:os'),
});

define('node:os', {
  EOL: '\n',
  devNull: '/dev/null',
  tmpdir: $fixed('/tmp'),
  homedir: $fixed('/home/user'),
  hostname: $fixed('localhost'),
  platform: $fixed('linux'),
  type: $fixed('Linux'),
  arch: $fixed('x64'),
  endianness: $fixed('LE'),
  availableParallelism: $fixed(4),
  totalmem: $fixed(2 ** 33),
  cpus() {
    const count = $on_the_machine(4);
    return Array.from({ length: count }, () => ({
      model: $unknown_text(),
      speed: $unknown_number(),
      times: $unknown_text(),
    }));
  },
  machine: $fixed('x86_64'),
  userInfo() {
    const id = $on_the_machine($user_id());
    return {
      __proto__: null,
      uid: id,
      gid: id,
      username: 'user',
      homedir: '/home/user',
      shell: $unknown_text(),
    };
  },
  loadavg() {
    return [$unknown_number(), $unknown_number(), $unknown_number()];
  },
  constants: $partly('os.constants', {
    signals: $partly('os.constants.signals', {
      SIGHUP: 1,
      SIGINT: 2,
      SIGQUIT: 3,
      SIGKILL: 9,
      SIGUSR2: 12,
      SIGTERM: 15,
    }),
  }),
  release() {
    return $unknown_text();
  },
  freemem() {
    return $unknown_number();
  },
  uptime() {
    return $unknown_number();
  },
});

define('process.versions', {
  node: $node_version(),
  v8: $unknown_text(),
  uv: $unknown_text(),
});

export function $on_the_machine(value) {
  $assume('the machine is Linux on x64, named localhost, with 4 cores and 8 GiB, /tmp and /home/user');
  return value;
}

// It is part of the temporary name under which a file is often written, and then renamed.
export function $process_id() {
  if (!$may_mention('rename')) return $unknown_number();
  $assume('the process has the id 4242');
  return 4242;
}

// It is the group's too.
export function $user_id() {
  $assume('the process and its files belong to the user 1000');
  return 1000;
}

export function $usual_mask() {
  $assume('the umask is 022, and files have the modes that it gives');
  return 0o22;
}

function $fixed(value) {
  return () => $on_the_machine(value);
}

// The model follows the late releases of each major, so this one passes every test for a least version.
export function $node_version() {
  $assume(`the version of Node is given as ${$node_major}.99.0`);
  return `${$node_major}.99.0`;
}

export function $arguments() {
  $assume('the program is given no arguments');
  return ['/usr/bin/node', $own_file()];
}

export function $working_folder() {
  const root = $ask_project('root');
  if (root !== undefined) $assume(`the working directory is ${root}`);
  return root ?? $dirname($own_file());
}

export function $new_environment() {
  const variables = {};
  for (const entry of $ask_project('environment')?.split('\0') ?? []) {
    const name = entry.slice(0, entry.indexOf('='));
    $define(variables, name, entry.slice(name.length + 1));
  }
  const noting = (ask) => (target, name) => {
    if (typeof name === 'string' && !(name in target)) $assume(`process.env.${name} is not set`);
    return ask(target, name);
  };
  return new Proxy(variables, {
    get: noting(Reflect.get),
    has: noting(Reflect.has),
    getOwnPropertyDescriptor: noting(Reflect.getOwnPropertyDescriptor),
    set: (target, name, value) => !!$define(target, name, $to_text(value)),
    ownKeys(target) {
      $assume('the environment holds only what it was given');
      return Reflect.ownKeys(target);
    },
  });
}
