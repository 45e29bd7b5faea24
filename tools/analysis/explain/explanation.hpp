#pragma once

#include <deque>
#include <tuple>

#include "analysis/replay/replayer.hpp"

namespace tickwise::tools {

/// An order of one host, replayed.
struct traced_order {
  const report::findings* found;
  std::size_t index;
  engine::profile rules;
  engine::recording recorded;

  const report::order& order() const { return found->orders[index]; }
  trace_view steps() const { return recorded.view(); }
};

struct cause {
  std::string name;  // of a rule or a fork; empty if no experiment has singled one out
  std::string sentence;
  std::string source{};  // a link, for a rule of the registry
};

/// Where two runs first go different ways on the way to different outputs, and why.
struct parting {
  const traced_order* runs[2];
  int steps[2];            // `engine::none` where that is past the end of a cut trace
  std::string difference;  // what each does there
  cause why;
};

/// The orders of a host that has been given one rule of another, kept for the next parting.
using hybrid_searches = std::map<std::tuple<std::string, std::string, int, std::string>, report::findings>;

/// The traces that a report has asked for, and the partings between them.
class explanation {
 public:
  std::deque<traced_order> runs;
  std::vector<parting> partings;

  explanation(const report::source& program, const settings& chosen)
      : replayer_(open_replayer(program, chosen.limits)), chosen_(chosen) {}

  /// `found` must outlive this.
  const traced_order& add_run(const report::findings& found, std::size_t index);
  const traced_order* find_run(const report::findings& found, std::size_t index) const;

  /// The order, and its parting from the earlier order that stays with it for longest.
  void add_order(const report::findings& found, std::size_t index);
  /// For each host that agrees with no earlier one, its parting from the first.
  void add_hosts(const std::vector<report::findings>& results);
  /// A parting for each two runs that end differently.
  void add_every_pair();

 private:
  void add_parting(const traced_order& one, const traced_order& other);

  std::unique_ptr<replayer> replayer_;
  settings chosen_;
  hybrid_searches hybrids_;
};

/// "timer", "microtask": what one callback of a queue is called.
std::string noun_for(engine::text_view queue);

/// Whether it is a move of the person or a step of loading, which goes by its name and not by a line.
bool is_step_of_page(const trace_callback& callback);

}  // namespace tickwise::tools
