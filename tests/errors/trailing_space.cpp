// says: they differ only in trailing spaces

#include "common.hpp"

static_assert(expect<script<a>, browser, "a ">);
