#pragma once

#include <tickwise/support/vector.hpp>
#include <tickwise/time/moment.hpp>

namespace tickwise::engine {

/// Where one call of Node's processTimers stands.
struct timer_pass {
  moment now{};
  moment interval_start{};
  moment next_deadline{};  // of the list's next timer, as it was before the drain
  moment rearm_reading{};  // the last reading before that drain
  moment floor{none, 0};   // no timer fires before this
  int list = none;
  int next = none;  // timer in that list
  int serial = 0;   // that the list gets if that timer is not due
  int busy_spells = 0;
};

/// Where the poll phase stands.
struct poll_state {
  int rounds = 0;  // of messages from one port, or of pending callbacks
  int port = 0;    // that is being visited
  int ports_to_visit = 0;
  int socket_ran = 0;
};

/// What only a run on Node, or on a host made of its phases, keeps.
struct node_state {
  timer_pass pass;
  poll_state poll;
  int open_handles = 0;       // servers and sockets that keep it alive
  bool in_entry_turn = true;  // no test of liveness comes before its timers
  bool owes_drain = false;    // a callback has run since the last drain
  bool threw = false;         // the last callback did, and a listener let the process live
  bool has_exit_code = false;
  bool keeps_contexts = false;  // the program has an AsyncLocalStorage
  int unset_exit_code = 0;      // 13 while a top-level await is pending

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(pass, poll, open_handles, in_entry_turn, owes_drain, threw, has_exit_code, keeps_contexts,
          unset_exit_code);
  }
};

}  // namespace tickwise::engine
