// says: [a] uncaught<TypeError> exit 1
// says: nothing catches TypeError: boom
// says: end the lines with an uncaught label

#include "common.hpp"

static_assert(expect<script<a, throw_error<"boom", "TypeError">>, node<24>, "a">);
