// says: tickwise models Node from version 10 on

#include "common.hpp"

static_assert(expect<script<a>, node<9>, "a">);
