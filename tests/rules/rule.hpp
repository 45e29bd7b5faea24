#pragma once

// Every expected order in this folder is what real runtimes print, or what the standard allows.

#include <boost/test/unit_test.hpp>
#include <initializer_list>
#include <tickwise/tickwise.hpp>

namespace rules {

using namespace tickwise;

using a = console_log<"a">;
using b = console_log<"b">;
using c = console_log<"c">;
using d = console_log<"d">;
using e = console_log<"e">;

using lowering = engine::scenario (*)();

/// Searches at run time, and writes the scenario out for on_node.mjs.
void check_at_run_time(lowering lower, const engine::profile& host, engine::label_lists expected,
                       std::initializer_list<int> stalls);

/// Checks the orders in the compiler and again under the sanitizers. `stalls` are those of the listed orders.
template <class Program, class Host, class... Lines>
void has_orders(std::initializer_list<int> stalls = {}) {
  static_assert(expect_orders<Program, Host, Lines...>);
  check_at_run_time(Program::compile, Host::profile, {engine::lists_of<Lines...>, sizeof...(Lines)}, stalls);
}

template <class Program, class Host, engine::label... Labels>
void prints() {
  has_orders<Program, Host, lines<Labels...>>({0});
}

}  // namespace rules
