#include "race.hpp"

#include <optional>

#include "run_accesses.hpp"

// Of two runs that are as near as can be, one fails and one passes. Where they first have two accesses the
// other way round is the race, and the later differences follow from it. With no run that passes, the
// suspects are the accesses that come between two of another call's.

namespace tickwise::tools {
namespace {

using mode = access_log::mode;

/// From here up, an intrusion loses an update or replaces a value that is still wanted.
constexpr int harmful_weight = 2;

/// Two accesses of the failing run that the passing one has the other way round. A run may end, or take
/// another branch, before it gets to one of them.
struct reversal {
  enum class lacking : int { the_write_if_it_passes, the_write_if_it_fails, neither };

  const logged *earlier, *later;  // a lacking `later` is the passing run's
  lacking lacks;

  const logged& last_to_happen() const { return lacks == lacking::the_write_if_it_fails ? *earlier : *later; }
};

void add_reversals(const run_accesses& failing, const run_accesses& passing,
                   const std::vector<const logged*>& accesses, std::size_t index,
                   std::vector<reversal>& found) {
  const logged& later = *accesses[index];
  const logged* const later_there = passing.counterpart(failing, later);
  if (later_there == nullptr) return;
  for (std::size_t back = 1; back <= std::min(index, farthest_partner); ++back) {
    const logged& earlier = *accesses[index - back];
    if (earlier.task == later.task || (earlier.is == later.is && later.is != mode::write)) continue;
    const logged* const there = passing.counterpart(failing, earlier);
    if (there == nullptr ? earlier.is == mode::read : there < later_there) continue;
    found.push_back(
        {&earlier, &later,
         there == nullptr ? reversal::lacking::the_write_if_it_passes : reversal::lacking::neither});
    if (earlier.is != mode::read) return;
  }
  if (later.is != mode::read) return;
  const std::vector<const logged*>& others = passing.by_place[later_there->place];
  const auto source = std::find_if(std::make_reverse_iterator(std::ranges::lower_bound(others, later_there)),
                                   others.rend(), [](const logged* each) { return each->is != mode::read; });
  if (source != others.rend() && (*source)->task != later_there->task &&
      failing.counterpart(passing, **source) == nullptr)
    found.push_back({&later, *source, reversal::lacking::the_write_if_it_fails});
}

/// Those that share a task with the first.
std::vector<reversal> first_reversals(const run_accesses& failing, const run_accesses& passing) {
  std::vector<reversal> found;
  for (const std::vector<const logged*>& accesses : failing.by_place)
    for (std::size_t i = 0; i < accesses.size(); ++i) add_reversals(failing, passing, accesses, i, found);
  if (found.empty()) return found;
  const reversal first =
      std::ranges::min(found, {}, [](const reversal& each) { return &each.last_to_happen(); });
  std::erase_if(found, [&](const reversal& each) {
    return each.earlier->task != first.earlier->task &&
           each.last_to_happen().task != first.last_to_happen().task;
  });
  return found;
}

bool is_read_by_failure(const access_log& run, std::size_t place) {
  return !run.error_lines.empty() && run.error_lines.back() > 0 &&
         std::ranges::any_of(run.accesses, [&](const logged& each) {
           return each.place == place && each.callback == run.failing_callback && each.is == mode::read;
         });
}

bool is_in_failing_task(const access_log& run, const logged& access) {
  const auto last = std::ranges::lower_bound(run.accesses, run.failing_callback, {}, &logged::callback);
  return last != run.accesses.end() && last->task == access.task;
}

std::string clause(const run_accesses& run, const logged& access, std::size_t call) {
  return run.log.places[access.place] + " is " + participle_of(access) + run.at_line(access) + " by " +
         run.describe(call);
}

std::string phrase(const run_accesses& run, const logged& access) {
  return "the " + noun_of(access) + run.at_line(access) + " by " + run.describe(run.origin_of(access));
}

race describe(const run_accesses& run, const intrusion& each) {
  const std::size_t other = run.author_of(*each.between);
  const std::string first = noun_of(*each.first) + run.at_line(*each.first);
  const std::string whose = &run.function_of(other) == &run.function_of(each.call)
                                ? run.describe(each.call, false) + "'s " + first
                                : "the " + first + " by " + run.describe(each.call);
  return {clause(run, *each.between, other) + ", between " + whose + " and its " + noun_of(*each.second) +
              (each.second->line == each.between->line ? "" : run.at_line(*each.second)),
          {each.first->line, each.between->line, each.second->line}};
}

race describe(const run_accesses& failing, const run_accesses& passing, const reversal& each) {
  const logged& last = each.last_to_happen();
  std::string words = clause(failing, last, failing.origin_of(last));
  if (each.lacks == reversal::lacking::the_write_if_it_fails) {
    words += ", without " + phrase(passing, *each.later) + ", which comes first in a run that passes";
  } else {
    words += ", after " + phrase(failing, *each.earlier) + ". In a run that passes, ";
    words +=
        each.lacks == reversal::lacking::neither ? "it is the other way round" : "that write never happens";
  }
  return {words, {each.earlier->line, each.later->line}};
}

race of_another_run(race found) {
  found.sentence.insert(0, "in a run that fails in the same way, ");
  return found;
}

/// The same two accesses of another run, if it has them in that order.
std::optional<reversal> carry_over(reversal each, const run_accesses& from, const run_accesses& to,
                                   const run_accesses& passing) {
  each.earlier = to.counterpart(from, *each.earlier);
  if (each.earlier == nullptr) return {};
  if (each.lacks == reversal::lacking::the_write_if_it_fails)
    return to.counterpart(passing, *each.later) == nullptr ? std::optional{each} : std::nullopt;
  each.later = to.counterpart(from, *each.later);
  return each.later != nullptr && each.earlier < each.later ? std::optional{each} : std::nullopt;
}

}  // namespace

race find_race(const access_log& shown_log, const access_log& failing_log, const access_log& passing_log) {
  const run_accesses shown{shown_log}, failing{failing_log}, passing{passing_log};
  const std::vector<reversal> suspects = first_reversals(failing, passing);
  if (suspects.empty()) return find_race(shown_log, false);
  const std::vector<intrusion> intrusions = failing.intrusions();
  const auto intrusion_with = [&](const reversal& pair) {
    return std::ranges::find_if(intrusions, [&](const intrusion& each) {
      return each.weight >= harmful_weight && ((each.first == pair.earlier && each.between == pair.later) ||
                                               (each.between == pair.earlier && each.second == pair.later));
    });
  };
  const reversal best = std::ranges::max(suspects, {}, [&](const reversal& each) {
    return std::tuple{intrusion_with(each) != intrusions.end(),
                      each.lacks,
                      is_read_by_failure(failing_log, each.earlier->place),
                      each.earlier->is != mode::read && each.later->is != mode::read &&
                          each.earlier->line != each.later->line,
                      each.earlier->line != each.later->line,
                      each.earlier->is != mode::read && each.later->is != mode::read,
                      failing_log.accesses.data() - each.earlier};
  });
  if (const auto whole = intrusion_with(best); whole != intrusions.end()) {
    for (const intrusion& each : shown.intrusions())
      if (shown.kind_of(each) == failing.kind_of(*whole)) return describe(shown, each);
    return of_another_run(describe(failing, *whole));
  }
  // That the run ended too soon for a write says less than a stale read that the failing task acted on.
  if (best.lacks != reversal::lacking::neither)
    for (const intrusion& each : shown.intrusions())
      if (each.weight > harmful_weight && is_in_failing_task(shown_log, *each.second))
        return describe(shown, each);
  const std::optional<reversal> same = carry_over(best, failing, shown, passing);
  return same ? describe(shown, passing, *same) : of_another_run(describe(failing, passing, best));
}

race find_race(const access_log& failing_log, bool every_run_fails) {
  const run_accesses failing{failing_log};
  race best;
  std::pair<bool, int> best_rank{every_run_fails, every_run_fails ? -1 : harmful_weight - 1};
  std::map<std::size_t, bool> is_read;
  for (const intrusion& each : failing.intrusions()) {
    const std::size_t place = each.first->place;
    if (!is_read.contains(place)) is_read[place] = is_read_by_failure(failing_log, place);
    if (const std::pair rank{is_read[place], each.weight}; rank > best_rank) {
      best_rank = rank;
      best = describe(failing, each);
    }
  }
  return best;
}

}  // namespace tickwise::tools
