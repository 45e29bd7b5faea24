#include "failure.hpp"

#include <bit>

// A run is simpler if it stalls less, departs less from the habitual choices, and has each random number at
// one of its extremes. Some of the attempts at that pass, and the nearest of those shows what the failure
// needs.

namespace tickwise::tools {
namespace {

constexpr double greatest_chance = 0.999;
/// Replays are cheap, but not those of a long run with thousands of choices.
constexpr int most_replays = 1000;
constexpr long long most_replayed_steps = 300'000'000;

/// Its counterexample is a run that passes.
struct always_fails {
  const engine::no_failure<report::labels>& passes;

  static bool heeds(engine::text_view /*line*/) { return false; }
  bool holds(const auto& order) const { return !passes.holds(order); }
};

/// Offers `from` with some of the values of `to`: all, then each half, and so on. `offer` may change either.
void move_towards(const chances& from, const chances& to, const auto& offer) {
  for (std::size_t size = std::bit_ceil(from.size()); size > 0; size /= 2) {
    for (std::size_t first = 0; first < from.size(); first += size) {
      chances changed = from;
      for (std::size_t i = first; i < std::min(first + size, from.size()); ++i) changed[i] = to[i];
      if (changed != from) offer(changed);
    }
  }
}

class investigator {
 public:
  investigator(const report::source& program, const engine::profile& host, const report::findings& found,
               const engine::no_failure<report::labels>& passes)
      : program_(program), host_(host), passes_(passes) {
    result_.reported = found.orders.back();
    result_.way.taken = route_of(found, found.orders.size() - 1);
  }

  failure investigate() {
    if (result_.reported.stall > 0) search_with({});
    if (const chances drawn = open({})->chances_of(host_, result_.way.taken); !drawn.empty())
      search_with(drawn);
    shorten_route();
    if (result_.way.taken.choices.empty()) push_chances_to_extremes();
    if (!passing_) search_for_passing_run();

    const access_log failing = accesses_of(result_.way);
    result_.run = result_.reported;
    result_.label = engine::unnamed_failure(report::labels_of(result_.run), passes_.allowed);
    for (std::size_t i = 0; i < std::min(failing.error_lines.size(), result_.run.errors.size()); ++i)
      result_.run.errors[i].line = failing.error_lines[i];
    if (passing_) {
      const fixed_run nearest = close_in(*passing_);

      result_.cause = find_race(failing, accesses_of(nearest), accesses_of(*passing_));
    } else {
      result_.cause = find_race(failing, result_.is_certain);
    }
    return result_;
  }

 private:
  std::unique_ptr<replayer> open(const chances& fixed) const {
    return open_replayer(program_, host_.limits, fixed);
  }

  access_log accesses_of(const fixed_run& way) const { return open(way.fixed)->accesses(host_, way.taken); }

  void search_with(const chances& fixed) {
    if (const std::optional<route> found = find_alike(*open(fixed), host_, result_.reported))
      try_out({fixed, *found});
  }

  std::optional<report::order> replay(const fixed_run& way) {
    if (++replays_ > most_replays || steps_ > most_replayed_steps) return {};
    const rerun again = open(way.fixed)->follow(host_, way.taken);
    steps_ += again.steps;
    if (again.order && passes_.holds(report::labels_of(*again.order))) passing_ = way;
    return again.order;
  }

  /// Keeps the run if it fails alike with no more stall.
  bool try_out(const fixed_run& way) {
    const std::optional<report::order> again = replay(way);
    if (!again) return false;
    if (!fails_alike(*again, result_.reported) || again->stall > result_.reported.stall) return false;
    result_.reported = *again;
    result_.way = way;
    return true;
  }

  /// Past a route's end each choice is the habitual one. What follows a changed choice means something else.
  void shorten_route() {
    std::vector<int>& choices = result_.way.taken.choices;
    for (std::size_t length = 0; length < choices.size(); ++length) {
      if (choices[length] == 0) continue;
      fixed_run shorter = result_.way;
      shorter.taken.choices.resize(length);
      try_out(shorter);
    }
    while (!choices.empty() && choices.back() == 0) choices.pop_back();
  }

  void push_chances_to_extremes() {
    const chances& fixed = result_.way.fixed;
    const auto try_chances = [&](const chances& changed) { try_out({changed, result_.way.taken}); };
    const chances least(fixed.size());
    move_towards(fixed, least, try_chances);
    chances extremes = fixed;
    for (double& each : extremes) each = each == 0 ? 0 : greatest_chance;
    move_towards(fixed, extremes, try_chances);
    move_towards(fixed, least, try_chances);
  }

  void search_for_passing_run() {
    for (std::size_t i = 0; i < result_.way.fixed.size() && result_.way.taken.choices.empty(); ++i) {
      fixed_run changed = result_.way;
      changed.fixed[i] = greatest_chance - changed.fixed[i];
      if (replay(changed); passing_) return;
    }
    const engine::sought property{always_fails{passes_}};
    const report::findings found = open({})->search(for_a_short_search(host_, property));
    if (found.refused) return;
    result_.is_certain = !passes_.holds(report::labels_of(found.orders.back()));
    if (result_.is_certain) return;
    passing_ = {{}, route_of(found, found.orders.size() - 1)};
    if (result_.way.taken.choices.empty())
      replay({open({})->chances_of(host_, passing_->taken), result_.way.taken});
  }

  /// Moves the chances of the failing run and of `passing_` towards each other. Returns the failing one.
  fixed_run close_in(fixed_run passing) {
    fixed_run failing = result_.way;
    if (!failing.taken.choices.empty() || !passing.taken.choices.empty()) return failing;
    const std::size_t count = std::max(failing.fixed.size(), passing.fixed.size());
    failing.fixed.resize(count);
    passing.fixed.resize(count);
    // Whichever way the changed run goes, it replaces the run that went that way.
    bool may_fail = false;
    const auto try_chances = [&](const chances& changed) {
      const std::optional<report::order> run = replay({changed, passing.taken});
      if (run && passes_.holds(report::labels_of(*run))) {
        passing.fixed = changed;
      } else if (run && may_fail && fails_alike(*run, result_.reported)) {
        failing = {changed, passing.taken};
      }
    };
    replays_ = 0;
    steps_ = 0;
    move_towards(passing.fixed, failing.fixed, try_chances);
    may_fail = true;
    move_towards(passing.fixed, failing.fixed, try_chances);
    constexpr int halvings = 12;
    for (std::size_t i = 0; i < count; ++i) {
      for (int round = 0; round < halvings && passing.fixed[i] != failing.fixed[i]; ++round) {
        chances between = passing.fixed;
        between[i] = (passing.fixed[i] + failing.fixed[i]) / 2;
        try_chances(between);
      }
    }
    passing_ = passing;
    return failing;
  }

  const report::source& program_;
  const engine::profile& host_;
  const engine::no_failure<report::labels>& passes_;
  failure result_;
  std::optional<fixed_run> passing_;
  int replays_ = 0;
  long long steps_ = 0;
};

}  // namespace

engine::profile for_a_short_search(engine::profile host, const engine::run_property& sought) {
  host.limits.steps = briefly({.limits = host.limits}).limits.steps;
  host.sought = &sought;
  return host;
}

bool fails_alike(const report::order& one, const report::order& other) {
  const auto is_alike = [](const report::error& a, const report::error& b) {
    return a.name == b.name && a.line == b.line;
  };
  return std::ranges::equal(one.errors, other.errors, is_alike) && one.exit_code == other.exit_code &&
         one.never_exits == other.never_exits && one.hangs() == other.hangs();
}

std::optional<route> find_alike(const replayer& program, engine::profile host, const report::order& failed) {
  const unlike_failure property{failed};
  for (const engine::millis budget : {engine::millis{0}, failed.stall, host.stall_budget}) {
    engine::profile tighter = for_a_short_search(host, property);
    tighter.stall_budget = std::min(budget, host.stall_budget);
    tighter.allows_routine_lateness &= budget == host.stall_budget;
    const report::findings found = program.search(tighter);
    if (!found.refused && fails_alike(found.orders.back(), failed))
      return route_of(found, found.orders.size() - 1);
  }
  return {};
}

failure investigate(const report::source& program, const engine::profile& host, const report::findings& found,
                    const engine::no_failure<report::labels>& passes) {
  return investigator{program, host, found, passes}.investigate();
}

}  // namespace tickwise::tools
