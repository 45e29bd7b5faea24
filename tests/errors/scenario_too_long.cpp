// says: the scenario is too long

#include "common.hpp"

constexpr auto chatter = [](task_list& main) {
  for (int i = 0; i < 20'000; ++i) main.console_log(i);
};
static_assert(expect_before<tasks<chatter>, node<24>, "0", "1">);
