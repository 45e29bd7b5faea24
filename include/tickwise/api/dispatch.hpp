#pragma once

#include <tickwise/api/errors.hpp>

namespace tickwise::engine {

template <class Guest>
constexpr void dispatch(Guest& guest, const callback& work) {
  event_loop& loop = guest.loop;
  if (loop.watcher != nullptr) loop.watcher->note(happening::callback_starts, work);
  if (!loop.is_paused) guest.promises.start_callback();
  if (work.kind == callback_kind::guest || work.kind == callback_kind::script) {
    guest.run(work, true);
  } else if (work.kind == callback_kind::reaction) {
    guest.promises.run_reaction(guest, work.target);
  } else if (work.kind == callback_kind::before_exit || work.kind == callback_kind::exit) {
    if (guest.notify(work.kind == callback_kind::exit ? host_event::exit : host_event::before_exit, {}, none))
      loop.observe();
  } else if (work.kind == callback_kind::thenable) {
    loop.observe();
    guest.promises.run_adoption(guest, work);
  } else if (work.kind == callback_kind::rejections) {
    report_rejections(guest);
  } else if (work.kind == callback_kind::mutation_observers) {
    loop.observe();
    guest.observers.notify(guest);
  } else if (work.kind == callback_kind::unhandled_rejection) {
    loop.observe();
    fire_unhandled_rejection(guest, work.target);
  } else if (work.kind == callback_kind::rejection_handled) {
    const auto reason = guest.promises.records[work.target].result;
    loop.observe();
    guest.notify(host_event::rejection_handled, reason, work.target);
  }
  if (loop.watcher != nullptr) loop.watcher->note(happening::callback_ends, work);
}

/// HTML, "clean up after running script". A guest calls this after each listener of an event that the browser
/// itself fired; under `dispatchEvent` or `click()` the stack is not empty, and the jobs wait.
template <class Guest>
constexpr void run_jobs_after_listener(Guest& guest) {
  event_loop& loop = guest.loop;
  if (!loop.is_browser() || loop.in_job) return;
  loop.in_job = true;
  while (!loop.jobs.empty() && loop.spend(price::entry)) dispatch(guest, loop.jobs.pop());
  loop.in_job = false;
}

}  // namespace tickwise::engine
