#include "race.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

// Two kinds of suspect: another call's access between two of one call's, and two accesses that a passing run
// has the other way round. One counts for more if the failing statement reads that place, if it comes in the
// failing task, and if the passing run has nothing like it.

namespace tickwise::tools {
namespace {

using logged = access_log::access;
using mode = access_log::mode;

/// How far back among the accesses to one place a partner is sought.
constexpr std::size_t farthest_partner = 400;

constexpr int read_by_failure = 4;

std::string ordinal(int number) {
  constexpr const char* words[] = {"first", "second",  "third",  "fourth", "fifth",
                                   "sixth", "seventh", "eighth", "ninth"};
  constexpr const char* endings[] = {"th", "st", "nd", "rd"};
  if (number < 10) return words[number - 1];
  return std::to_string(number) + endings[number % 10 < 4 && number % 100 / 10 != 1 ? number % 10 : 0];
}

std::string at_line(const logged& access) { return " at line " + std::to_string(access.line); }
std::string noun_of(const logged& access) { return access.is == mode::read ? "read" : "write"; }
std::string participle_of(const logged& access) { return access.is == mode::read ? "read" : "written"; }
bool is_by(const logged& access, std::size_t call) { return std::ranges::count(access.calls, call) > 0; }

/// Between two accesses of `call`, another's.
struct intrusion {
  const logged *first, *between, *second;
  std::size_t call;
  int weight;
};

/// A log, by place.
class run_accesses {
 public:
  /// What an access has in common with the same one in another run.
  using identity = std::tuple<std::string, int, access_log::mode, int, int>;

  const access_log& log;
  std::vector<std::vector<const logged*>> by_place{log.places.size()};

  explicit run_accesses(const access_log& whole) : log(whole) {
    std::map<identity, int> counts;
    for (const logged& each : log.accesses) {
      by_place[each.place].push_back(&each);
      const access_log::call& call = log.calls[origin_of(each)];
      const identity same{log.places[each.place], each.line, each.is, log.functions[call.function].line,
                          call.ordinal};
      by_identity_[identities_.emplace_back(same, counts[same]++)] = &each;
    }
  }

  /// This run's version of another run's access, or null.
  const logged* counterpart(const run_accesses& other, const logged& access) const {
    const auto found =
        by_identity_.find(other.identities_[static_cast<std::size_t>(&access - other.log.accesses.data())]);
    return found == by_identity_.end() ? nullptr : found->second;
  }

  /// The innermost call that has a name, or else the innermost.
  std::size_t author_of(const logged& access) const {
    const auto named = std::ranges::find_if(access.calls, [&](std::size_t call) {
      return !function_of(call).name.empty() && function_of(call).line > 0;
    });
    return named == access.calls.end() ? access.calls.front() : *named;
  }

  /// What tells it from its like, whatever the timing: the outermost of several calls, or else the innermost.
  std::size_t origin_of(const logged& access) const {
    std::size_t origin = access.calls.front();
    const auto pass = [&](std::size_t call) { origin = function_of(call).calls > 1 ? call : origin; };
    for (std::size_t call : access.calls)
      for (pass(call); log.calls[call].outermost != call; pass(call)) call = log.calls[call].outermost;
    return origin;
  }

  const access_log::function& function_of(std::size_t call) const {
    return log.functions[log.calls[call].function];
  }

  std::string describe(std::size_t call, bool names_function = true) const {
    const access_log::function& function = function_of(call);
    if (function.line == 0) return "the top level";
    const std::string name = function.name.empty() ? "the function of line " + std::to_string(function.line)
                                                   : '`' + function.name + '`';
    if (function.calls == 1) return name;
    return "the " + ordinal(log.calls[call].ordinal) + " call" + (names_function ? " of " + name : "");
  }

  std::vector<intrusion> intrusions() const {
    std::vector<intrusion> found;
    for (const std::vector<const logged*>& accesses : by_place)
      for (std::size_t i = 2; i < accesses.size(); ++i) add_intrusion_before(accesses, i, found);
    return found;
  }

  auto kind_of(const intrusion& each) const {
    return std::tuple{log.places[each.first->place], each.first->line, each.between->line, each.second->line};
  }

 private:
  static void add_intrusion_before(const std::vector<const logged*>& accesses, std::size_t end,
                                   std::vector<intrusion>& found) {
    const logged& second = *accesses[end];
    for (const std::size_t call : second.calls) {
      const logged *last_write = nullptr, *last_read = nullptr;
      for (std::size_t i = end; i-- > 0 && end - i < farthest_partner;) {
        const logged& each = *accesses[i];
        if (!is_by(each, call)) {
          const logged*& last = each.is == mode::read ? last_read : last_write;
          if (last == nullptr && each.callback != second.callback) last = &each;
          continue;
        }
        // A lost update, a value that is replaced before its writer reads it, a stale read, a half-made
        // change.
        const int weight = each.is == mode::read ? (second.is == mode::read ? 1 : 3)
                           : each.is == mode::write && second.is == mode::read ? 2
                                                                               : 0;
        const bool shows_half = each.is != mode::read && second.is != mode::read;
        const logged* const between = shows_half ? last_read : last_write;
        if (between != nullptr && between->callback != each.callback && (weight > 0 || shows_half))
          found.push_back({&each, between, &second, call, weight});
        return;
      }
    }
  }

  std::vector<std::pair<identity, int>> identities_;
  std::map<std::pair<identity, int>, const logged*> by_identity_;
};

class race_finder {
 public:
  std::pair<std::string, std::set<int>> best;

  explicit race_finder(const access_log& failing) : failing_(failing) {
    for (const logged& each : failing.accesses) {
      if (each.callback <= failing.failing_callback) failing_task_ = each.task;
      if (each.callback != failing.failing_callback || each.is != mode::read || failing.error_lines.empty() ||
          failing.error_lines.back() == 0)
        continue;
      int& closeness = closeness_[each.place];
      closeness = std::max(closeness, each.line == failing.error_lines.back() ? read_by_failure : 2);
    }
  }

  void weigh_intrusions(const run_accesses* passing, bool every_run_fails) {
    std::set<decltype(failing_.kind_of({}))> harmless;
    if (passing != nullptr)
      for (const intrusion& each : passing->intrusions()) harmless.insert(passing->kind_of(each));
    for (const intrusion& each : failing_.intrusions()) {
      // That others change what the top level has set up is no race.
      if (failing_.function_of(each.call).line == 0 && each.first->is != mode::read) continue;
      // The first of many lost updates is the easiest to follow.
      const int closeness = std::min(closeness_of(*each.second), read_by_failure);
      const bool is_harmless = harmless.contains(failing_.kind_of(each));
      if ((every_run_fails && closeness == 0) || (passing == nullptr && closeness + each.weight < 3))
        continue;
      if (is_harmless && each.weight < 2) continue;
      if (!beats_best(closeness + each.weight + (is_harmless ? 0 : 3), *each.second)) continue;
      const std::size_t other = failing_.author_of(*each.between);
      const bool is_same_function = &failing_.function_of(other) == &failing_.function_of(each.call);
      const std::string first = noun_of(*each.first) + at_line(*each.first);
      const std::string second =
          noun_of(*each.second) + (each.second->line == each.between->line ? "" : at_line(*each.second));
      best = {clause(failing_, *each.between, other) + ", between " +
                  (is_same_function ? failing_.describe(each.call, false) + "'s " + first
                                    : "the " + first + " by " + failing_.describe(each.call)) +
                  " and its " + second,
              {each.first->line, each.between->line, each.second->line}};
    }
  }

  void weigh_reversals(const run_accesses& passing) {
    for (const std::vector<const logged*>& accesses : failing_.by_place) {
      for (std::size_t i = 0; i < accesses.size(); ++i) {
        const logged& later = *accesses[i];
        const logged* const there = passing.counterpart(failing_, later);
        if (there == nullptr) continue;
        if (later.is == mode::read) weigh_missing_write(passing, later, *there);
        for (std::size_t j = i; j-- > 0 && i - j < farthest_partner;)
          if (weigh_reversal(passing, *accesses[j], later, *there)) break;
      }
    }
  }

 private:
  static std::string clause(const run_accesses& run, const logged& access, std::size_t call) {
    return run.log.places[access.place] + " is " + participle_of(access) + at_line(access) + " by " +
           run.describe(call);
  }

  static std::string phrase(const run_accesses& run, const logged& access) {
    return "the " + noun_of(access) + at_line(access) + " by " + run.describe(run.origin_of(access));
  }

  int closeness_of(const logged& access) const {
    const auto read_there = closeness_.find(access.place);
    return (read_there == closeness_.end() ? 0 : read_there->second) + (access.task == failing_task_ ? 2 : 0);
  }

  /// Among equals, two writes are the clearest, and then the earliest.
  bool beats_best(int score, const logged& last, bool are_writes = true) {
    const std::tuple rank{score, are_writes, failing_.log.accesses.data() - &last};
    return rank > std::exchange(rank_, std::max(rank_, rank));
  }

  /// True if they are such a pair, and the earlier is a write.
  bool weigh_reversal(const run_accesses& passing, const logged& earlier, const logged& later,
                      const logged& later_there) {
    if (earlier.task == later.task || (earlier.is == later.is && later.is != mode::write)) return false;
    const logged* const there = passing.counterpart(failing_, earlier);
    if (there == nullptr ? earlier.is == mode::read : there < &later_there) return false;
    if (beats_best(closeness_of(later) + 3, later, earlier.is != mode::read && later.is != mode::read))
      best = {clause(failing_, later, failing_.origin_of(later)) + ", after " + phrase(failing_, earlier) +
                  ". In a run that passes, " +
                  (there == nullptr ? "that write never happens" : "it is the other way round"),
              {earlier.line, later.line}};
    return earlier.is != mode::read;
  }

  /// A run that fails may end before the write that came too late.
  void weigh_missing_write(const run_accesses& passing, const logged& early, const logged& there) {
    const std::vector<const logged*>& accesses = passing.by_place[there.place];
    const auto source =
        std::find_if(std::make_reverse_iterator(std::ranges::lower_bound(accesses, &there)), accesses.rend(),
                     [](const logged* each) { return each->is != mode::read; });
    if (source == accesses.rend() || (*source)->task == there.task ||
        failing_.counterpart(passing, **source) != nullptr)
      return;
    if (beats_best(closeness_of(early) + 3, early, false))
      best = {clause(failing_, early, failing_.origin_of(early)) + ", without " + phrase(passing, **source) +
                  ", which comes first in a run that passes",
              {early.line, (*source)->line}};
  }

  run_accesses failing_;
  std::map<std::size_t, int> closeness_;  // of the places that the failing callback reads
  int failing_task_ = 0;
  std::tuple<int, bool, std::ptrdiff_t> rank_{2, true, 1};
};

}  // namespace

std::pair<std::string, std::set<int>> find_race(const access_log& failing, const access_log* passing,
                                                bool every_run_fails) {
  race_finder finder{failing};
  if (passing == nullptr) {
    finder.weigh_intrusions(nullptr, every_run_fails);
  } else {
    const run_accesses other{*passing};
    finder.weigh_intrusions(&other, false);
    finder.weigh_reversals(other);
  }
  return finder.best;
}

}  // namespace tickwise::tools
