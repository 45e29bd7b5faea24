// says: this run is too long for the compiler to trace

#include <tickwise/trace.hpp>

#include "common.hpp"

constexpr auto flood = [](task_list& main) {
  for (int i = 0; i < 500; ++i) main.next_tick([](task_list& tick) { tick.console_log("tick"); });
};
constexpr trace_view steps = trace<tasks<flood>, node<24>>;
