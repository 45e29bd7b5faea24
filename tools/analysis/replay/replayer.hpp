#pragma once

#include <map>
#include <memory>
#include <set>
#include <tickwise/search/trail.hpp>
#include <tickwise/trace/steps.hpp>

#include "access_log.hpp"
#include "analysis/engine.hpp"

// Running a program again: under other rules, along given choices, or in search of given lines. Explanations,
// --observed and --witness are built on this interface and know nothing of the engine behind it.

namespace tickwise::tools {

/// The options that one run took, and the traits that it started with.
struct route {
  std::vector<int> choices;
  unsigned traits = 0;
};

inline route route_of(const report::findings& found, std::size_t order) {
  return {found.witnesses[order], found.traits};
}

/// What the first calls of Math.random() return.
using chances = std::vector<double>;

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
inline constexpr int most_marked_passes = 256;

inline passage passage_of(const trace_step& mark) {
  return {mark.subject / most_marked_passes, mark.subject % most_marked_passes + 1};
}

/// Chromium puts rendering ahead of other tasks once it has gone without for this long.
inline constexpr engine::millis frame_patience = 100;

/// The lines to search for. A run is given up at its first line that does not fit.
struct wanted_output {
  std::vector<std::string> lines;
  wait_plan waits{};
  /// For waits after each request. In the model another thread may be slow however long the program has
  /// waited; really a one-step request is then done, and a frame that is long overdue comes next.
  bool requests_are_prompt = false;
  std::string joined{};  // the lines as one text, if unknown text may stand for several of them

  void let_unknown_text_span_lines() {
    for (const std::string& line : lines) joined += line + '\n';
  }
};

/// What runs do in place of printing one of the wanted lines.
struct mismatch {
  engine::millis least_stall = engine::unbounded;
  std::set<std::string> lines;  // printed instead
  bool can_end = false;
};

struct output_search {
  report::findings found;  // the orders that have the lines, and what any of the runs assumed
  std::map<std::size_t, mismatch> mismatches;  // by the number of lines that fitted before
  bool has_unknown_text = false;
  bool has_slow_requests = false;  // in Node: they take several poll phases, or are not the thread pool's
  long long steps = 0;
};

struct rerun {
  std::optional<report::order> order;  // none if the choices contradict each other
  std::vector<engine::fork> forks;     // past the route's end, with their numbers of options
  long long steps = 0;
};

/// One program, to be run under any rules.
class replayer {
 public:
  replayer() = default;
  replayer(const replayer&) = delete;
  replayer& operator=(const replayer&) = delete;
  virtual ~replayer() = default;

  virtual report::findings search(const engine::profile& host) const = 0;
  virtual output_search search_for(const engine::profile& host, const wanted_output& wanted) const = 0;
  /// Follows the route, and past its end takes the habitual option at each fork.
  virtual rerun follow(const engine::profile& host, const route& taken) const = 0;
  virtual engine::recording trace(const engine::profile& host, const route& taken) const = 0;
  /// Results of Math.random() with which the route's run can happen.
  virtual chances chances_of(const engine::profile& host, const route& taken) const = 0;
  virtual access_log accesses(const engine::profile& host, const route& taken) const = 0;
  /// In the order of the text.
  virtual std::vector<wait_place> wait_places() const = 0;
};

std::unique_ptr<replayer> open_replayer(report::source program, const engine::search_limits& limits,
                                        chances fixed = {});

}  // namespace tickwise::tools
