// says: next_tick does not exist on browser

#include "common.hpp"

static_assert(expect<script<next_tick<a>>, browser, "a">);
