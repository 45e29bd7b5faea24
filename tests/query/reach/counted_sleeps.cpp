// Twenty workers that count three sleeps each, under the compilers' default limits.

#include <tickwise/js.hpp>
using namespace tickwise;

using program = js<R"(
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  let done = 0;
  async function worker(id) {
    for (let i = 0; i < 3; i++) { await sleep(10 * (id + 1)); done++; }
  }
  Promise.all(Array.from({ length: 20 }, (_, id) => worker(id))).then(() => console.log(done));)">;
static_assert(expect<program, node<24>, "60">);
