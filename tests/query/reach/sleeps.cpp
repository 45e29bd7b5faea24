// Twenty random sleeps, under the compilers' default limits.

#include <tickwise/js.hpp>
using namespace tickwise;

using program = js<R"(
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  Promise.all(Array.from({ length: 20 }, (_, id) => sleep(Math.random() * 100).then(() => id)))
    .then((all) => console.log(all.length, all[19]));)">;
static_assert(expect<program, node<24>, "20 19">);
