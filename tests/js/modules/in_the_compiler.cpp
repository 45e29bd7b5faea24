#include <tickwise/ts.hpp>

using namespace tickwise;

namespace {

struct typed : ts<R"(
  enum Step { First, Second }
  const log = <T,>(value: T): void => console.log(value);
  setTimeout(log, 0, Step[1]);
  Promise.resolve<Step>(Step.First).then(log);
)"> {};
static_assert(expect<typed, node<10>, "0", "Second">);
static_assert(expect<typed, browser, "0", "Second">);
static_assert(!runs_on<ts<"@sealed class A {}">, node<24>>);

using counter =
    source_file<"lib/counter.ts", "export let count: number = 0;\nexport const add = () => ++count;">;
struct modules
    : js_files<source_file<"main.mjs", R"(
  import { count, add } from './lib/counter.ts';
  import { later } from 'later';
  later(() => console.log(count));
  add();
)">,
               counter, source_file<"node_modules/later/package.json", R"({"exports": "./later.js"})">,
               source_file<"node_modules/later/later.js", "exports.later = queueMicrotask;">> {};
static_assert(expect<modules, node<24>, "1">);
static_assert(modules::name_of_line(8).view() == "line 2 of lib/counter.ts");

struct missing
    : js_files<source_file<"main.js", "try { require('./absent') } catch (e) { console.log(e.code) }">> {};
static_assert(expect<missing, node<24>, "MODULE_NOT_FOUND">);
static_assert(!runs_on<missing::among_others, node<24>>);

}  // namespace
