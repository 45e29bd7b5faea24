// says: it cannot be mutable

#include "common.hpp"

constexpr auto save = [](task_list& main) {
  bool open = true;
  main.set_timeout(0, [=](task_list& timer) { timer.console_log(open ? "written" : "lost"); });
  main.set_immediate([=](task_list& /*list*/) mutable { open = false; });
};
static_assert(expect<tasks<save>, node<24>, "written">);
