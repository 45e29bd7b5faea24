// says: [a] uncaught<TypeError>
// says: nothing catches TypeError: boom
// says: end the lines with an uncaught label

#include "common.hpp"

static_assert(expect<script<a, throw_error<"boom", "TypeError">>, node<24>, "a">);
