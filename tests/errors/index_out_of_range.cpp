// shows: tickwise_index_is_out_of_range

#include "common.hpp"

static_assert(orders<script<a>, browser>[1].stall_ms == 0);
