// says: unknown text may hold either line

#include "common.hpp"

static_assert(expect_before<script<console_log<"‹varies›">, a, b>, browser, "a", "b">);
