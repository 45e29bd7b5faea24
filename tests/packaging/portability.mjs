// @ts-check
// With the flags given as arguments, the headers leak no macro or warning, and link from several translation
// units, beside the system's headers and Qt's macros.
import assert from 'node:assert/strict';
import { LIBRARY, STRICT, compile, including, publicIncludes, root, run, write } from './tools.mjs';

const flags = [LIBRARY, ...STRICT, ...process.argv.slice(2)];
const { ours, foreign } = publicIncludes();

/** @param {string} source */
const macros = (source) =>
  compile(...flags, '-E', '-dM', write('macros.cpp', source))
    .split('\n')
    .sort();
assert.deepEqual(macros(foreign + ours), macros(foreign));

const NEIGHBOURS = `${including(['cmath', 'csignal', 'cstdlib', 'fcntl.h', 'poll.h', 'sys/stat.h', 'unistd.h'])}
#define emit
#define signals public
#define slots
#define forever for (;;)
#define foreach(variable, container) for (variable : container)
`;
const SHARED = `
using namespace tickwise;
struct first;
struct second;
using typed = script<set_immediate<emit_type<second>>, next_tick<emit_type<first>>>;
using text = js<"setTimeout(() => console.log('b')); console.log(['a'].map((x) => x).join())">;
static_assert(output<typed, node<24>> == boost::hana::tuple_t<first, second>);
static_assert(expect_before<typed, node<10>, boost::hana::type_c<first>, boost::hana::type_c<second>>);
static_assert(expect<text, browser, "a", "b">);
const order_range* answer_elsewhere();
`;
write(
  'one.cpp',
  `${NEIGHBOURS}${ours}${SHARED}
const order_range* answer_elsewhere() { return &orders<text, browser>; }
`,
);
write(
  'two.cpp',
  `${including(['tickwise/js.hpp', 'tickwise/report/print.hpp'])}${NEIGHBOURS}${SHARED}
int main() {
  print_orders<text, browser>();
  const bool is_shared = answer_elsewhere() == &orders<text, browser>;
  return is_shared && explore(typed{}, node<24>{}).size() == 1 && log(1.0) < 1 && poll(nullptr, 0, 0) == 0 ? 0 : 1;
}
`,
);
compile(...flags, 'one.cpp', 'two.cpp', '-olinked');
assert.match(run('./linked'), /no stall: \[a\] \[b\]/);

compile(
  ...flags,
  '-fsyntax-only',
  ...['generated', 'game_loop', 'dispatch'].map((name) => `${root}/examples/metaprograms/${name}.cpp`),
);
