#pragma once

#include <map>
#include <memory>
#include <set>
#include <tickwise/trace/steps.hpp>

#include "analysis/engine.hpp"

// The experiments that explanations rest on. The engine stays behind this interface, in engine.cpp.

namespace tickwise::tools {

/// The options that one run took, and the traits that it started with.
struct route {
  std::vector<int> choices;
  unsigned traits = 0;
};

inline route route_of(const report::findings& found, std::size_t order) {
  return {found.witnesses[order], found.traits};
}

/// Somewhere in the text that a busy-wait can go without changing what the program means.
struct wait_place {
  enum class form : int { before_statement, after_block, before_value, after_value };

  form is = form::before_statement;
  int line = 0;
  std::size_t first_byte = 0;
  std::size_t end_byte = 0;  // of an arrow function's value
};

/// A place, and which time the run gets there, from 1.
struct passage {
  int place = 0;
  int pass = 0;

  auto operator<=>(const passage&) const = default;
};

using wait_plan = std::map<passage, engine::millis>;

/// A probed program calls this global with each place that it passes, and a value to be returned.
inline constexpr const char* probe_name = "tickwise$probe";
/// A trace marks only this many passes of a place, as `place * most_marked_passes + pass - 1`.
inline constexpr int most_marked_passes = 64;

/// Chromium puts rendering ahead of other tasks once it has gone without for this long.
inline constexpr engine::millis frame_patience = 100;

/// A search that gives up each run as soon as it strays from these lines.
struct pursuit {
  std::vector<std::string> lines;
  wait_plan waits{};
  /// For waits after each request. In the model another thread may be slow however long the program has
  /// waited; really a one-step request is then done, and a frame that is long overdue comes next.
  bool requests_are_prompt = false;
};

/// How runs stray from the pursued lines at one of them.
struct straying {
  engine::millis least_stall = engine::unbounded;
  std::set<std::string> lines;  // printed instead
  bool can_end = false;
};

struct pursued {
  report::findings found;  // the orders that have the lines
  std::map<std::size_t, straying> strays;
  bool has_slow_requests = false;  // in Node: they take several poll phases, or are not the thread pool's
  long long steps = 0;

  /// Notes that a run with this much stall strays at a line. The caller adds how.
  straying& stray_at(std::size_t line, engine::millis stall) {
    straying& stray = strays[line];
    stray.least_stall = std::min(stray.least_stall, stall);
    return stray;
  }
};

/// Whether a real line can be the one that tickwise shows as `predicted`, where some text may vary.
bool can_be(std::string_view predicted, std::string_view real);

struct rerun {
  std::optional<report::order> order;  // none if the choices contradict each other
  std::vector<engine::fork> forks;     // past the route's end, with their numbers of options
};

/// One program, to be run under any rules.
class laboratory {
 public:
  laboratory() = default;
  laboratory(const laboratory&) = delete;
  laboratory& operator=(const laboratory&) = delete;
  virtual ~laboratory() = default;

  virtual report::findings search(const engine::profile& host) const = 0;
  virtual pursued pursue(const engine::profile& host, const pursuit& wanted) const = 0;
  /// Follows the route, and past its end takes the habitual option at each fork.
  virtual rerun follow(const engine::profile& host, const route& taken) const = 0;
  virtual engine::recording trace(const engine::profile& host, const route& taken) const = 0;
  /// In the order of the text.
  virtual std::vector<wait_place> wait_places() const = 0;
};

std::unique_ptr<laboratory> open_laboratory(report::source program, const engine::search_limits& limits);

}  // namespace tickwise::tools
