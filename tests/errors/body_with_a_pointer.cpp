// shows: a_body_points_at_a_variable_capture_its_value_or_use_with_state|cannot share a variable

#include "common.hpp"

constexpr auto save = [](task_list& main) {
  bool open = true;
  main.set_timeout(0, [flag = &open](task_list& timer) { timer.console_log(*flag ? "written" : "lost"); });
  main.set_immediate([flag = &open](task_list& /*list*/) { *flag = false; });
};
static_assert(expect<tasks<save>, node<24>, "written">);
