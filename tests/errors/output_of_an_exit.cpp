// says: output needs a run that does not fail
// says: [a] exits_with<2>

#include "common.hpp"

constexpr auto lines_of_it = output<script<a, process_exit<2>>, node<24>>;
