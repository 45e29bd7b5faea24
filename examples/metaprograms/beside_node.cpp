// Node's <node.h> declares a namespace `node`. This stands in for it.
namespace node {}

// [beside node]
#include <tickwise/tickwise.hpp>

namespace model {
using namespace tickwise;
using tickwise::node;  // hides the namespace of <node.h>

static_assert(expect<script<next_tick<console_log<"tick">>>, node<24>, "tick">);
}  // namespace model
// [/beside node]

int main() {}
