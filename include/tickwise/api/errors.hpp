#pragma once

#include <tickwise/api/guest.hpp>
#include <tickwise/api/messages.hpp>

// What becomes of throws and rejections that nobody catches.

namespace tickwise::engine {

template <class Guest, class Value>
constexpr void record_error(Guest& guest, error_kind kind, const Value& error, int site) {
  run_error described = guest.describe(error);
  described.kind = kind;
  described.site = site;
  guest.loop.observe();
  guest.loop.result.errors.push(described);
}

/// process.exit: the 'exit' listeners run, once, and nothing else.
template <class Guest>
constexpr void exit_process(Guest& guest) {
  event_loop& loop = guest.loop;
  if (!loop.running()) return;
  const bool was_exiting = loop.state == run_state::exiting;
  loop.state = run_state::exiting;
  if (!was_exiting) guest.notify(host_event::exit, {}, none);
  loop.note_cancellation();
  loop.finish();
}

/// Node's createOnGlobalUncaughtException, and HTML's "report an exception".
template <class Guest, class Value>
constexpr void report_exception(Guest& guest, const Value& error, int site,
                                error_kind kind = error_kind::uncaught_error) {
  event_loop& loop = guest.loop;
  if (!loop.running()) return;
  const bool handled = guest.notify(host_event::uncaught_exception, error, none);
  if (!loop.running()) return;
  if (!handled) record_error(guest, kind, error, site);
  if (loop.host.family != host_family::node) return;
  if (!handled) {
    // A process that was already exiting keeps the code that it has been given.
    if (loop.state != run_state::exiting || !loop.node.has_exit_code) loop.set_exit_code(1);
    return exit_process(guest);
  }
  // An empty immediate makes sure that the skipped drain still happens.
  loop.tasks.push(immediate_queue, {callback_kind::hidden});
  loop.note_trait(tells_turns_apart);
  if (!loop.in_job && kind == error_kind::uncaught_error) {
    loop.node.threw = true;
    loop.abandon_drain();
  }
}

template <class Guest>
constexpr void report_unhandled_rejection(Guest& guest, int id) {
  const auto rejected = guest.promises.records[id];
  if (guest.notify(host_event::unhandled_rejection, rejected.result, id) || !guest.loop.running()) return;
  if (guest.loop.host.unhandled_rejection_is_fatal)
    return report_exception(guest, rejected.result, rejected.site, error_kind::unhandled_rejection);
  record_error(guest, error_kind::unhandled_rejection, rejected.result, rejected.site);
}

/// Drops the first `count` of a list.
constexpr void drop_front(vector<int>& ids, int count) {
  for (int i = count; i < ids.size; ++i) ids.items[i - count] = ids.items[i];
  ids.size -= count;
}

/// Node's processPromiseRejections, and HTML's "notify about rejected promises", which does it in tasks.
/// In Node a listener's throw ends it, and what is left waits for the next drain. A fixed batch is lost.
template <class Guest>
constexpr void report_rejections(Guest& guest) {
  event_loop& loop = guest.loop;
  auto& records = guest.promises.records;
  vector<int>&handled_late = guest.promises.handled_late, &waiting = guest.promises.newly_rejected;
  const bool threw_before = loop.node.threw;
  loop.node.threw = false;

  int told = 0;
  while (told < handled_late.size && loop.running() && !loop.node.threw) {
    const int id = handled_late[told++];
    if (loop.is_browser()) {
      post_task(loop, dom_queue, {callback_kind::rejection_handled, id, none, records[id].site});
    } else {
      guest.notify(host_event::rejection_handled, decltype(records[id].result){records[id].result}, id);
    }
  }
  drop_front(handled_late, told);

  int count = 0;
  for (const int id : waiting)
    if (!guest.promises.is_handled(loop, id)) waiting[count++] = id;
  waiting.size = count;
  const bool loses_the_rest = loop.host.rejection_batch_is_fixed && !loop.node.threw;
  for (told = 0; told < count && loop.running() && !loop.node.threw;) {
    const int id = waiting[told++];
    if (loop.is_browser()) {
      post_task(loop, dom_queue, {callback_kind::unhandled_rejection, id, none, records[id].site});
    } else if (records[id].handled == 0 || loop.host.rejection_batch_is_fixed) {
      records[id].reported = 1;
      report_unhandled_rejection(guest, id);
    }
  }
  drop_front(waiting, loses_the_rest ? count : told);

  loop.has_rejections |= loop.node.threw;
  loop.node.threw |= threw_before;
}

/// The task that a browser queued for one promise. A handler attached meanwhile suppresses the event.
template <class Guest>
constexpr void fire_unhandled_rejection(Guest& guest, int id) {
  if (guest.promises.is_handled(guest.loop, id)) return;
  report_unhandled_rejection(guest, id);
  guest.promises.records[id].reported = 1;
}

}  // namespace tickwise::engine
