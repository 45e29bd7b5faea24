// says: the search was cut short at the limit on steps
// says: while (true) {}

#include <tickwise/js.hpp>

// One callback that outlasts an evaluation must not pass for an answer with no orders.
static_assert(tickwise::always_prints<tickwise::js<"while (true) {}">, tickwise::node<24>, "anything">);
