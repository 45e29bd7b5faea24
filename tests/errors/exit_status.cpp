// says: expected the end but got exits_with<2>
// says: to accept it, end the lines with exits_with<2>

#include "common.hpp"

static_assert(expect<script<a, process_exit<2>>, node<24>, "a">);
