// What only constant evaluation can get wrong. This file passes by compiling.
#include <tickwise/js.hpp>

using namespace tickwise;

// None of these is a constant expression in C++.
static_assert(
    expect<
        js<"console.log([1 / 0, 0 / 0, 5 % 0, 1e308 * 10, NaN < 1, 2147483647 + 1, 1e30 | 0, 1 << 31].join())">,
        node<24>, "Infinity,NaN,NaN,Infinity,false,2147483648,0,-2147483648">);

// A callback can pause although it throws in every round.
static_assert(
    expect<js<"let n = 0; while (n < 700) try { null.x; } catch { n++; } console.log(n)">, node<24>, "700">);

// The matcher and the collections are native, and long strings have a place of their own.
static_assert(expect<js<R"(
let text = '';
for (const [key, n] of new Map([['é', 30], ['b', 40]])) text += key.repeat(n);
console.log(text.replace(/(?<=é)b+?$/, '!').slice(28), text[29]);
)">,
                     node<24>, "éé! é">);

// Calls are frames of the machine's, so the compilers' depth of 512 does not bind them.
static_assert(
    expect<js<"const sum = (n) => n && n + sum(n - 1); console.log(sum(600))">, node<24>, "180300">);

// The cells grow while a scope is being filled.
static_assert(
    expect<js<"function f() { var all = arguments, late; return all.length; } console.log(f(...Array(99)))">,
           node<24>, "99">);

using newer = js<"console.log(null?.a)">;
static_assert(expect<newer, node<14>, "undefined"> && expect<newer, node<12>, uncaught<"SyntaxError">>);

static_assert(expect<js_module<"process.nextTick(() => console.log('tick')); await 0; console.log('job')">,
                     node<24>, "job", "tick">);

// A run that outlasts one evaluation goes on in the next, with its closures, generators and promises.
static_assert(expect<js<R"(
  function* count() { for (let n = 0; ; n++) yield n; }
  const counter = count();
  (async () => {
    let sum = 0;
    for (let i = 0; i < 40; i++) { await i; for (let j = 0; j < 100; j++) sum += 1; sum += counter.next().value; }
    console.log(sum);
  })();
)">,
                     node<24>, "4780">);

// So does a script, and a promise's reaction, in the middle of a call.
static_assert(expect<js<R"(
  const work = (rounds) => { let sum = 0; for (let i = 0; i < rounds; i++) sum += i; return sum; };
  Promise.resolve(1 + work(7000)).then((first) => first + work(7000)).then(console.log);
)">,
                     node<24>, "48993001">);

// A later link reads the code and the strings in place, and can still add to both.
using late_library = js<R"(
  const table = { ['made by ' + 'the first link']: 1 };
  let sum = 0;
  for (let i = 0; i < 7000; i++) sum += i;
  console.log(table['made by the ' + 'first link'], Object.keys(table)[0].split(' ').reverse().join('-'));
)">;
static_assert(expect<late_library, node<24>, "1 link-first-the-by-made">);
static_assert(!engine::stage_of<late_library, node<24>, 0>.is_last);

// A getter cannot pause, so one that begins too late in an evaluation is given the next.
using two_long_callbacks = js<R"(
  const work = { get sum() { let sum = 0; for (let i = 0; i < 3000; i++) sum += i; return sum; } };
  console.log(work.sum);
  setTimeout(() => console.log(work.sum));
)">;
static_assert(expect<two_long_callbacks, node<24>, "4498500", "4498500">);
static_assert(engine::stage_of<two_long_callbacks, node<24>, 0>.pause_after != engine::unbounded);

// Each of these stops with tickwise's own message. The compiler's limit would be an error, not `false`.
static_assert(!runs_on<js<"a b">, node<24>>);
static_assert(!runs_on<js<"for (let s = 'x'; ; ) s += s">, node<24>>);
static_assert(!runs_on<js<"(function deeper(n) { return deeper(n + 1) + 1; })(0)">, node<24>>);
static_assert(!runs_on<js<"({ get a() { return this.a; } }).a">, node<24>>);
static_assert(
    !runs_on<
        js<"((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))">,
        node<24>>);
