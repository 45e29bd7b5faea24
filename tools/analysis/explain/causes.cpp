#include "causes.hpp"

#include "plain_causes.hpp"
#include "questions.hpp"
#include "transplants.hpp"

// A fork is the cause if replaying up to it gives one output, and replaying through it the other.
// A rule is the cause if a host that is given only that rule changes sides.

namespace tickwise::tools {
namespace {

using engine::profile;
using engine::question;

/// An experiment that takes longer than this counts for nothing.
constexpr long long most_hybrid_steps = 100'000'000;

constexpr std::size_t most_forks_tried = 100;

/// One of the two runs that part.
struct side {
  std::string name;
  profile rules;
  const report::order* order;
  route taken;

  side(const report::findings& found, std::size_t index, const profile& host)
      : name(found.host), rules(host), order(&found.orders[index]), taken(route_of(found, index)) {}

  /// Whether the run's first choice is that of a browser engine.
  bool has_chosen() const {
    return rules.engine_count > 1 && (taken.traits & engine::tells_engines_apart) != 0;
  }

  /// The host with only the engine that this run follows.
  profile narrowed() const {
    profile single = rules;
    if (has_chosen()) single.engines[0] = rules.engines[taken.choices[0]];
    single.engine_count = std::min(rules.engine_count, 1);
    return single;
  }

  std::string subject() const {
    return has_chosen() && name == "browser" ? narrowed().engines[0].name : name;
  }
};

/// Tries the forks and the rules in which the two sides of one parting differ.
class cause_finder {
 public:
  cause_finder(const replayer& program, const parting& parted, hybrid_searches& hybrids)
      : program_(program),
        parted_(parted),
        hybrids_(hybrids),
        shared_lines_(report::shared_lines(parted.runs[0]->order().output, parted.runs[1]->order().output)) {}

  /// Whether an order takes the side of `wanted` at the parting.
  bool sides_with(const report::order& order, const report::order& wanted, const report::order& rival) const {
    if (wanted.output == rival.output) return ends_alike(order, wanted);
    if (shared_lines_ == wanted.output.size()) return order.output == wanted.output;
    return report::shared_lines(order.output, wanted.output) > shared_lines_;
  }

  cause between_orders(const side& one, const side& other) {
    for (const auto find : {&cause_finder::fork_taken, &cause_finder::fork_passed}) {
      if (const std::optional<question> about = (this->*find)(other, one))
        return blame(*about, one, other, other);
      if (const std::optional<question> about = (this->*find)(one, other))
        return blame(*about, one, other, one);
    }
    const std::set<question> kinds = unshared_departures(one, other);
    if (kinds.size() == 1) return blame(*kinds.begin(), one, other, other);
    std::string listed;
    for (const question each : kinds)
      listed += (listed.empty() ? ": the runs differ in " : ", and in ") + std::string{what_is_open(each)};
    return {"", "tickwise found no single choice that accounts for it" + listed + "."};
  }

  /// With `of_first_orders`, a host is on the side of its first order.
  /// Otherwise only `other` has an order on its own side of the parting.
  cause between_hosts(const side& one, const side& other, bool of_first_orders) {
    const auto holds = [&](const report::findings& found, const side& wanted, const side& rival,
                           engine::millis stall) {
      const auto agrees = [&](const report::order& each) {
        return each.stall <= stall && sides_with(each, *wanted.order, *rival.order);
      };
      return of_first_orders ? agrees(found.orders.front()) : std::ranges::any_of(found.orders, agrees);
    };
    const side* const sides[] = {&one, &other};
    const auto gains = [&](const transplant& rule, int which) {
      const side &host = *sides[which], &from = *sides[1 - which];
      const report::findings* const found = hybrid(host.name, host.rules, rule, which, from);
      return found != nullptr && holds(*found, from, host, engine::unbounded);
    };
    const auto loses = [&](const transplant& rule, int which) {
      const side &host = *sides[which], &from = *sides[1 - which];
      const report::findings* const found =
          hybrid(host.subject() + " alone", host.narrowed(), rule, which, from);
      return found != nullptr && !holds(*found, host, from, host.order->stall);
    };
    const auto is_enough = [&](const transplant& rule) {
      return gains(rule, 0) || (of_first_orders && gains(rule, 1));
    };
    const auto is_needed = [&](const transplant& rule) {
      return loses(rule, 1) || (of_first_orders && loses(rule, 0));
    };
    const auto contrast = [&](const transplant& rule) {
      const int first = rule.sentences[0] == "does not" ? 1 : 0;
      return cause{rule.name,
                   sides[first]->subject() + " " + rule.sentences[first] + ", while " +
                       sides[1 - first]->subject() + " " + rule.sentences[1 - first] + ".",
                   rule.source};
    };

    const std::vector<transplant> scheduling = scheduling_differences(one.narrowed(), other.narrowed());
    for (const transplant& rule : scheduling)
      if (is_enough(rule)) return contrast(rule);
    if (const std::optional<cause> seen = errors_behind(parted_)) return *seen;
    for (const transplant& rule : scheduling)
      if (is_needed(rule)) return contrast(rule);
    if (const transplant whole = whole_library(one.narrowed(), other.narrowed());
        is_enough(whole) || is_needed(whole)) {
      for (const transplant& rule : library_differences(one.narrowed(), other.narrowed()))
        if (is_enough(rule)) return contrast(rule);
      return contrast(whole);
    }
    if (const std::optional<cause> seen = timers_behind(parted_)) return *seen;
    if (const std::optional<cause> seen = library_behind(parted_)) return *seen;
    const std::string unknown = "tickwise found no single rule that accounts for it";
    if (one.rules.family == other.rules.family) return {"", unknown + "."};
    return {"", unknown + ": Node visits its queues phase by phase, and a browser picks one task at a time."};
  }

 private:
  cause blame(question about, side one, side other, const side& moved) {
    if (about == question::engine && one.subject() != other.subject()) {
      for (side* const each : {&one, &other}) {
        each->rules = each->narrowed();
        each->name = each->rules.engines[0].name;
      }
      return between_hosts(one, other, true);
    }
    const bool is_by_standard =
        moved.rules.engine_count > 0 && moved.narrowed().engines[0].tasks == engine::task_rule::any_source;
    return {name_of(about), rule_behind(about, is_by_standard)};
  }

  /// The run that shares a side's first `count` choices, takes `next` if there is one, and is then habitual.
  rerun replay(const side& base, std::size_t count, std::optional<int> next = {}) const {
    route partial = base.taken;
    partial.choices.resize(count);
    if (next) partial.choices.push_back(*next);
    return program_.follow(base.rules, partial);
  }

  bool joins(const rerun& replayed, const side& wanted, const side& rival) const {
    return replayed.order && sides_with(*replayed.order, *wanted.order, *rival.order);
  }

  static std::size_t shared_choices(const side& one, const side& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one.taken.choices, other.taken.choices).in1 -
                                    one.taken.choices.begin());
  }

  /// The fork of `moved` without which a replay gets as far as the parting and goes another way there.
  std::optional<question> fork_taken(const side& moved, const side& rival) const {
    const std::size_t first = shared_choices(moved, rival);
    rerun before = replay(moved, first);
    for (std::size_t i = first; i < moved.taken.choices.size() && !joins(before, moved, rival); ++i) {
      if (moved.taken.choices[i] == 0) continue;
      rerun after = replay(moved, i + 1);
      if (joins(after, moved, rival) && before.order &&
          report::shared_lines(before.order->output, moved.order->output) >= shared_lines_)
        return after.forks[i].about;
      before = std::move(after);
    }
    return {};
  }

  /// The last fork of `moved` at which another option is enough to join the rival.
  std::optional<question> fork_passed(const side& moved, const side& rival) const {
    const std::size_t first = shared_choices(moved, rival), count = moved.taken.choices.size();
    for (std::size_t i = std::min(count, first + most_forks_tried); i-- > first;) {
      const engine::fork open = replay(moved, i).forks[i];
      // A dormant fork has 0 options, and two sides.
      for (int option = 0; option < (open.options == 0 ? 2 : open.options); ++option)
        if (option != moved.taken.choices[i] && joins(replay(moved, i, option), rival, moved) &&
            !joins(replay(moved, i + 1), rival, moved))
          return open.about;
    }
    return {};
  }

  /// For runs that need forks even to reach the parting: the kinds at which one departs more than the other.
  std::set<question> unshared_departures(const side& one, const side& other) const {
    std::map<question, std::vector<int>> departures[2];
    std::set<question> kinds;
    for (const side* const each : {&one, &other}) {
      for (const engine::fork& passed : program_.follow(each->rules, each->taken).forks) {
        if (passed.taken == 0) continue;
        departures[each == &one ? 0 : 1][passed.about].push_back(passed.taken);
        kinds.insert(passed.about);
      }
    }
    if (departures[0] != departures[1])
      std::erase_if(kinds, [&](question kind) { return departures[0][kind] == departures[1][kind]; });
    return kinds;
  }

  /// The orders of a host that takes one rule from another, or null if that changes nothing or gives none.
  const report::findings* hybrid(const std::string& name, profile host, const transplant& rule, int which,
                                 const side& from) {
    if (!rule.graft(host, which)) return nullptr;
    host.limits.steps = std::min(host.limits.steps, most_hybrid_steps);
    const auto [found, is_new] = hybrids_.try_emplace({name, rule.name, rule.variant, from.subject()});
    if (is_new) found->second = program_.search(host);
    return found->second.orders.empty() ? nullptr : &found->second;
  }

  const replayer& program_;
  const parting& parted_;
  hybrid_searches& hybrids_;
  std::size_t shared_lines_;
};

}  // namespace

cause find_cause(const replayer& program, const parting& parted, hybrid_searches& hybrids) {
  const traced_order &one = *parted.runs[0], &other = *parted.runs[1];
  cause_finder asked{program, parted, hybrids};
  const side left{*one.found, one.index, one.rules}, right{*other.found, other.index, other.rules};
  if (one.found == other.found) return asked.between_orders(left, right);
  if (one.index == 0 && other.index == 0) return asked.between_hosts(left, right, true);

  const auto crossing = [&](const traced_order& host, const traced_order& wanted) -> std::optional<side> {
    for (std::size_t i = 0; i < host.found->orders.size(); ++i)
      if (asked.sides_with(host.found->orders[i], wanted.order(), host.order()))
        return side{*host.found, i, host.rules};
    return {};
  };
  const std::optional<side> left_crosses = crossing(one, other), right_crosses = crossing(other, one);
  if (!left_crosses) return asked.between_hosts(left, right, false);
  if (!right_crosses) return asked.between_hosts(right, left, false);
  // Either host can go either way, so it is a race.
  return one.index > 0 ? asked.between_orders(*left_crosses, left)
                       : asked.between_orders(*right_crosses, right);
}

}  // namespace tickwise::tools
