// says: steps in one run

#include <tickwise/js.hpp>

using namespace tickwise;

static_assert(expect<js<"while (true) {}">, node<24>>);
