// [files]
#include <tickwise/ts.hpp>  // and <tickwise/js_files.hpp>
using namespace tickwise;

struct typed : ts<"setTimeout((n: number): void => console.log(n), 0, 1)"> {};
static_assert(expect<typed, node<24>, "1">);

using entry = source_file<"main.mjs", R"(
  import { count, add } from './lib/counter.ts';
  setTimeout(() => console.log(count));
  add();
)">;
using counter = source_file<"lib/counter.ts", R"(
  export let count: number = 0;
  export const add = () => ++count;
)">;
static_assert(expect<js_files<entry, counter>, node<24>, "1">);
// [/files]

int main() {}
