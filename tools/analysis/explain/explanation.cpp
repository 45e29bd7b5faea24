#include "explanation.hpp"

#include <tickwise/report/text.hpp>

#include "causes.hpp"

namespace tickwise::tools {
namespace {

/// Walks the steps of a run that can be compared with another's.
class cursor {
 public:
  int at = engine::none;

  /// Starts once the run has printed this many lines.
  cursor(const trace_view& run, std::size_t lines) : run_(run) {
    for (int i = 0; i < run.size(); ++i)
      if (run[i].kind == step_kind::prints && static_cast<std::size_t>(run[i].subject) < lines) at = i;
    advance();
  }

  bool is_over() const { return at >= run_.size(); }
  void advance() {
    ++at;
    while (!is_over() && !is_visible(run_[at].kind)) ++at;
  }

  auto identity() const {
    const trace_step& step = run_[at];
    const bool starts = step.kind == step_kind::starts;
    const trace_callback started = starts ? run_.callbacks[step.running] : trace_callback{};
    const int earlier = starts ? siblings(step.running) : 0;
    return std::tuple{step.kind, step.text, started.queued_line, started.line, started.name, earlier};
  }

  std::string action(const report::line_names& lines) const {
    const trace_step& step = run_[at];
    if (step.kind == step_kind::prints) return "prints " + report::in_quotes(to_string(step.text));
    if (step.kind == step_kind::fails) return "fails with " + report::in_quotes(to_string(step.text));
    if (step.kind == step_kind::exits) return "has nothing left to run";
    const trace_callback& started = run_.callbacks[step.running];
    if (started.queued_at == engine::none) return "runs the " + noun_for(started.queue);
    const bool is_one_of_several = siblings(run_.callbacks.size(), step.running) > 1;
    std::string words = is_one_of_several ? "runs " : "runs the ";
    if (started.line == 0 && !is_step_of_page(started)) words += "built-in ";
    words += noun_for(started.queue);
    if (is_one_of_several) words += " #" + std::to_string(siblings(step.running) + 1);
    if (started.queued_line > 0) words += " from " + lines(started.queued_line);
    // A function without a name goes by the start of its text, which is no help here.
    const std::string name = to_string(started.name);
    if (!name.empty() && name.find_first_of("(=") == std::string::npos)
      words += " (" + report::printable(name) + ")";
    return words;
  }

 private:
  static bool is_visible(step_kind kind) {
    return kind == step_kind::starts || kind == step_kind::prints || kind == step_kind::fails ||
           kind == step_kind::exits;
  }

  /// How many callbacks before `end` have the same origin as this one.
  int siblings(int end, int callback) const {
    const trace_callback& self = run_.callbacks[callback];
    return static_cast<int>(
        std::count_if(run_.callbacks.begin(), run_.callbacks.begin() + end, [&](const auto& each) {
          return each.queued_line == self.queued_line && each.queue == self.queue && each.line == self.line &&
                 each.name == self.name;
        }));
  }
  int siblings(int callback) const { return siblings(callback, callback); }

  trace_view run_;
};

std::string label_of(const traced_order& run, const traced_order& other) {
  std::string number = "order " + std::to_string(run.index + 1);
  if (run.found == other.found) return number;
  return run.found->host + (run.found->orders.size() > 1 ? " (" + number + ")" : "");
}

std::optional<std::size_t> first_missing_from(const report::findings& lacking,
                                              const report::findings& having) {
  for (std::size_t i = 0; i < having.orders.size(); ++i)
    if (std::ranges::none_of(lacking.orders,
                             [&](const auto& each) { return ends_alike(each, having.orders[i]); }))
      return i;
  return {};
}

std::size_t nearest_to(const report::order& order, const report::findings& found) {
  const auto nearest = std::ranges::max_element(found.orders, {}, [&](const report::order& each) {
    return report::shared_lines(each.output, order.output);
  });
  return static_cast<std::size_t>(nearest - found.orders.begin());
}

/// An order of each host that shows how they differ, if they do.
std::optional<std::pair<std::size_t, std::size_t>> disagreement(const report::findings& one,
                                                                const report::findings& other) {
  if (!ends_alike(one.orders[0], other.orders[0])) return {{0, 0}};
  if (const auto extra = first_missing_from(one, other))
    return {{nearest_to(other.orders[*extra], one), *extra}};
  if (const auto extra = first_missing_from(other, one))
    return {{*extra, nearest_to(one.orders[*extra], other)}};
  return {};
}

}  // namespace

bool is_step_of_page(const trace_callback& callback) {
  return callback.queue == "input" || callback.queue == "loading";
}

std::string noun_for(engine::text_view queue) {
  std::string name = to_string(queue);
  for (const char* plural : {"ticks", "microtasks", "timers", "immediates", "messages", "continuations"})
    if (name == plural) return name.substr(0, name.size() - 1);
  if (name == "script" || name == "input") return name;
  if (name == "loading") return "step of loading";
  if (name == "rejections") return "report of rejections";
  if (name == "beforeExit" || name == "exit") return name + " event";
  if (name == "frames" || name == "sockets") name.pop_back();
  return name + " callback";
}

const traced_order* explanation::find_run(const report::findings& found, std::size_t index) const {
  for (const traced_order& each : runs)
    if (each.found == &found && each.index == index) return &each;
  return nullptr;
}

const traced_order& explanation::add_run(const report::findings& found, std::size_t index) {
  if (const traced_order* const known = find_run(found, index)) return *known;
  engine::profile rules = rules_of(found.host, chosen_);
  rules.stall_budget = found.stall_budget;
  rules.allows_routine_lateness = found.allows_routine_lateness;
  runs.push_back({&found, index, rules, replayer_->trace(rules, route_of(found, index))});
  return runs.back();
}

void explanation::add_order(const report::findings& found, std::size_t index) {
  const traced_order& earlier = add_run(found, report::nearest_earlier(found.orders, index));
  if (index > 0) add_parting(earlier, add_run(found, index));
}

void explanation::add_hosts(const std::vector<report::findings>& results) {
  std::vector<const report::findings*> distinct;
  for (const report::findings& found : results) {
    if (found.orders.empty() ||
        std::ranges::any_of(distinct, [&](const auto* earlier) { return !disagreement(*earlier, found); }))
      continue;
    distinct.push_back(&found);
    if (const auto orders = disagreement(*distinct.front(), found)) {
      const traced_order& first = add_run(*distinct.front(), orders->first);
      add_parting(first, add_run(found, orders->second));
    }
  }
}

void explanation::add_every_pair() {
  for (auto one = runs.begin(); one != runs.end(); ++one)
    for (auto other = one + 1; other != runs.end(); ++other)
      if (!ends_alike(one->order(), other->order())) add_parting(*one, *other);
}

void explanation::add_parting(const traced_order& one, const traced_order& other) {
  const std::size_t shared = report::shared_lines(one.order().output, other.order().output);
  cursor left{one.steps(), shared}, right{other.steps(), shared};
  while (!left.is_over() && !right.is_over() && left.identity() == right.identity()) {
    left.advance();
    right.advance();
  }

  const auto contrast = [&](const std::string& mine, const std::string& theirs) {
    return label_of(one, other) + " " + mine + ", where " + label_of(other, one) + " " + theirs + ".";
  };
  parting made{{&one, &other}, {left.at, right.at}, {}, {}};
  if (!left.is_over() && !right.is_over()) {
    made.difference = contrast(left.action(one.found->lines), right.action(other.found->lines));
  } else if (one.steps().complete() && other.steps().complete()) {
    made.steps[0] = one.steps().size() - 1;
    made.steps[1] = other.steps().size() - 1;
    made.difference = contrast(describe_ending(one.order()), describe_ending(other.order()));
  } else {
    made.steps[0] = made.steps[1] = engine::none;
    made.difference = label_of(one, other) + " and " + label_of(other, one) + " part after " +
                      report::counted(shared, "printed line") + ", which is past the end of their traces.";
  }
  made.why = find_cause(*replayer_, made, hybrids_);
  partings.push_back(std::move(made));
}

}  // namespace tickwise::tools
