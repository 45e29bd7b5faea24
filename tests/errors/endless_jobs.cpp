// says: the microtask queue had not emptied

#include "common.hpp"

using spin = let<"again", define_function<queue_microtask<call_function<"again">>>>;
static_assert(always_prints<script<set_timeout<0, a>, spin, call_function<"again">>, browser, "a">);
