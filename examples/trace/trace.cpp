// Claims about how an order comes about, and not only about what it prints.

#include <iostream>
#include <tickwise/js_trace.hpp>

using namespace tickwise;

// [typed]
using after_reading = script<read_file<console_log<"readFile">, set_timeout<0, console_log<"timeout">>,
                                       set_immediate<console_log<"setImmediate">>>>;

constexpr trace_view steps = trace<after_reading, node<24>>;
static_assert(steps.printing("readFile").phase == "poll");
static_assert(steps.printing("setImmediate").turn == steps.printing("readFile").turn);
static_assert(steps.waiting(steps.find("setImmediate"), "timers") == 1);
// [/typed]

// [text]
using greeting = js<R"(function greet() { console.log('hello') }
setTimeout(function later() { greet() }, 30)
setTimeout(() => console.log('quick'), 1))">;

constexpr trace_view rare = trace<greeting, node<24>, 1>;  // of orders<greeting, node<24>>[1]
constexpr trace_step hello = rare.printing("hello");
static_assert(rare.find("hello") < rare.find("quick") && hello.time_ms == 30);
static_assert(hello.line == 1 && rare.callbacks[hello.running].queued_line == 2);
static_assert(rare.stack(hello)[0].name == "later" && rare.stack(hello)[1].name == "greet");
// [/text]

int main() {
  for (const trace_step& step : rare) {
    if (step.kind == step_kind::stalls) std::cout << "stalls for " << step.span_ms << " ms\n";
    if (step.kind == step_kind::prints)
      std::cout << step.phase << " phase, line " << step.line << ": " << step.text << '\n';
  }
}
