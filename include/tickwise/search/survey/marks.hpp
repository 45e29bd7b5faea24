#pragma once

#include <tickwise/loop/unordered.hpp>

// A *mark* is what a survey has learnt of an instruction, or of the events that one line schedules. It is the
// same in every run. An event that meets a mark is contended.

namespace tickwise::engine {

enum class mark_kind : int {
  instruction,   // its access has raced
  cancellable,   // such events get cancelled or changed, so their firing is an access
  firing,        // that access has raced
  cancelling,    // so has the other
  queueing,      // two events have queued requests in one lane
  spinning,      // such events follow each other for ever
  ending,        // an event has ended the run while others waited
  early_answer,  // see loop_driver::covers_at_once, and with no site equates_connections
};

/// It is never 0.
constexpr hash_code mark_of(mark_kind kind, long long site, access_kind how = access_kind::write) {
  return static_cast<hash_code>((site * 8 + static_cast<int>(kind)) * 4 + static_cast<int>(how)) * 2 + 1;
}

/// What an event has in common with its like in other runs. One helper often sets all of a program's timers,
/// so their delays count too. A typed scenario has no lines, and nothing is left of a request that has
/// completed.
template <class Loop>
constexpr int site_of(const Loop& loop, handle event) {
  if (event.kind == handle_kind::request) return 0;
  const callback& work = work_of(loop, event);
  hasher site;
  site.add(work.site != 0 ? work.site : work.target);
  if (event.kind == handle_kind::timer) {
    const timer& set = loop.timers.timers.items[event.id];
    site.add(set.delay.whole << 32 ^ set.delay.spread * 2 ^ (set.repeats ? 1 : 0));
  }
  return static_cast<int>(site.code >> 33);
}

constexpr place place_of(handle event) {
  return place_of(place_kind::event, event.id, static_cast<unsigned>(event.kind));
}

}  // namespace tickwise::engine
