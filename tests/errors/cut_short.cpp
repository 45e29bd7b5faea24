// says: the search was cut short at the limit of 5 orders

#include "common.hpp"

using few = host_of<node<24>, policy::limit<&engine::search_limits::orders, 5>>;
static_assert(order_count<script<stat_file<a>, stat_file<b>, stat_file<console_log<"c">>>, few> == 0);
