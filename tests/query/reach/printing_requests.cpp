// Twelve requests that all print have 12! orders, which a question about two lines need not list.

#include <tickwise/js.hpp>
using namespace tickwise;

using program = js<R"(
  Promise.all(Array.from({ length: 12 }, (_, id) => fetch('https://example.test/' + id).then(() => console.log('got', id))))
    .then(() => console.log('done'));)">;
static_assert(expect_before<program, node<24>, "got 3", "done">);
static_assert(!always_before<program, node<24>, "got 3", "got 4">);
