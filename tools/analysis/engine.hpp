#pragma once

#include <atomic>
#include <functional>
#include <tickwise/query/compile_cost.hpp>
#include <tickwise/report/findings.hpp>

// The JavaScript engine behind plain functions, so that only engine.cpp has to compile it.

namespace tickwise::tools {

using report::to_string;
using report::view_of;

class project;

/// The most that --stall and --latency take.
inline constexpr engine::millis one_day = 86'400'000;

/// What the command line can change in a host.
struct settings {
  engine::millis stall_budget = engine::profile{}.stall_budget;
  engine::millis network_latency = engine::profile{}.network_latency;
  engine::search_limits limits;
  bool allows_routine_lateness = true;
  int faults = 0;

  /// A budget that is named is exact.
  void name_stall_budget(engine::millis budget) {
    stall_budget = budget;
    allows_routine_lateness = false;
  }
};

/// For a search that is worth only a few hundredths of a second.
inline settings briefly(settings chosen) {
  constexpr long long few_steps = 50'000'000;
  chosen.limits.steps = std::min(chosen.limits.steps, few_steps);
  return chosen;
}

/// What searches on several threads share with whoever waits for them.
struct progress {
  std::atomic<long long> runs = 0;
  std::atomic<bool> is_interrupted = false;
  std::function<void()> on_advance;  // for one who has no other thread to wait on
};

/// What a search is for, if not for every order.
struct search_goal {
  const engine::run_property* sought = nullptr;
  int samples = 0;
};

/// "node26" for "node", "chromium" for "chrome", and any other name as it is.
std::string full_host_name(const std::string& name);

bool is_host_name(const std::string& name);

/// The rules of a host that `is_host_name` accepts.
engine::profile rules_of(const std::string& host, const settings& chosen);

/// The newest Node, the oldest one and `browser`.
std::vector<std::string> default_hosts();

/// Whether the entry is JavaScript only as a module: it has `import`, `export` or a top-level `await`.
bool has_module_syntax(const project& files, const settings& chosen);

/// Why a text does not compile, as a script or as a module, if it does not.
engine::problem complaint_about(const std::string& text, const settings& chosen);

/// What is taken for granted about the host itself.
std::vector<std::string> assumptions_about(const std::string& host);

/// Every order of the program on a host that `is_host_name` accepts.
report::findings analyse(const report::source& program, const std::string& host, const settings& chosen,
                         progress& shared, const search_goal& goal = {});

/// What it takes a compiler to find the same orders.
engine::compile_cost cost_in_the_compiler(const report::source& program, const std::string& host,
                                          const settings& chosen);

}  // namespace tickwise::tools
