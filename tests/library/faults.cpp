// Passes by compiling.
#include <tickwise/js.hpp>
#include <tickwise/tickwise.hpp>

using namespace tickwise;

using request =
    js<"fetch('https://example.test/').then((reply) => reply.ok, () => 'error').then(console.log)">;

static_assert(expect<request, node<24>, "true">);
static_assert(order_count<request, with_faults<node<24>, 1>> == 3);
