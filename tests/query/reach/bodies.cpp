// Twenty requests and their bodies, under the compilers' default limits.

#include <tickwise/js.hpp>
using namespace tickwise;

using program = js<R"(
  Promise.all(Array.from({ length: 20 }, (_, id) => fetch('https://example.test/' + id).then((reply) => reply.json())))
    .then((all) => console.log(all.length));)">;
static_assert(expect<program, node<24>, "20">);
