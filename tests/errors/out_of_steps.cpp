// says: the search was cut short at the limit of 500000 steps
// says: search_limits::compile_steps
// says: a smaller with_stall

#include "common.hpp"

constexpr auto reads = [](task_list& main) {
  for (int i = 0; i < 30; ++i) main.read_file([=](task_list& done) { done.console_log(i); });
};
using hurried = host_of<node<24>, policy::limit<&search_limits::compile_steps, 500'000>>;
static_assert(expect<tasks<reads>, hurried, "0", "1">);
