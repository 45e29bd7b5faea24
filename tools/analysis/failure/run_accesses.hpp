#pragma once

#include <algorithm>
#include <map>
#include <tuple>

#include "analysis/replay/access_log.hpp"

namespace tickwise::tools {

using logged = access_log::access;

/// How far back among the accesses to one place a partner is sought.
inline constexpr std::size_t farthest_partner = 400;

inline std::string ordinal(int number) {
  constexpr const char* words[] = {"first", "second",  "third",  "fourth", "fifth",
                                   "sixth", "seventh", "eighth", "ninth"};
  constexpr const char* endings[] = {"th", "st", "nd", "rd"};
  if (number < 10) return words[number - 1];
  return std::to_string(number) + endings[number % 10 < 4 && number % 100 / 10 != 1 ? number % 10 : 0];
}

inline std::string noun_of(const logged& access) {
  return access.is == access_log::mode::read ? "read" : "write";
}
inline std::string participle_of(const logged& access) {
  return access.is == access_log::mode::read ? "read" : "written";
}
inline bool is_by(const logged& access, std::size_t call) {
  return std::ranges::count(access.calls, call) > 0;
}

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
      // Another run may have no second call.
      const identity same{log.places[each.place], each.line, each.is,
                          call.ordinal == 1 ? 0 : log.functions[call.function].line, call.ordinal};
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

  std::string at_line(const logged& access) const { return " at " + log.lines(access.line); }

  std::string describe(std::size_t call, bool names_function = true) const {
    const access_log::function& function = function_of(call);
    if (function.line == 0) return "the top level";
    std::string name =
        function.name.empty() ? "the function of " + log.lines(function.line) : '`' + function.name + '`';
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
  void add_intrusion_before(const std::vector<const logged*>& accesses, std::size_t end,
                            std::vector<intrusion>& found) const {
    const logged& second = *accesses[end];
    for (const std::size_t call : second.calls) {
      // That others change what the top level has set up is no race.
      const bool is_top_level = function_of(call).line == 0;
      const logged *last_write = nullptr, *last_read = nullptr;
      for (std::size_t back = 1; back <= std::min(end, farthest_partner); ++back) {
        const logged& each = *accesses[end - back];
        if (!is_by(each, call)) {
          const logged*& last = each.is == access_log::mode::read ? last_read : last_write;
          if (last == nullptr && each.callback != second.callback) last = &each;
          continue;
        }
        if (is_top_level && each.is != access_log::mode::read) return;
        // A lost update, a value that is replaced before its writer reads it, a stale read, a half-made
        // change.
        const int weight = each.is == access_log::mode::read ? (second.is == access_log::mode::read ? 1 : 3)
                           : each.is == access_log::mode::write && second.is == access_log::mode::read ? 2
                                                                                                       : 0;
        const bool shows_half = each.is != access_log::mode::read && second.is != access_log::mode::read;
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

}  // namespace tickwise::tools
