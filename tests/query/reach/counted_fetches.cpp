// Twenty workers that count three fetches each, under the compilers' default limits.

#include <tickwise/js.hpp>
using namespace tickwise;

using program = js<R"(
  let done = 0;
  async function worker(id) {
    for (let i = 0; i < 3; i++) { await fetch('https://example.test/' + id); done++; }
  }
  Promise.all(Array.from({ length: 20 }, (_, id) => worker(id))).then(() => console.log(done));)">;
static_assert(expect<program, node<24>, "60">);
