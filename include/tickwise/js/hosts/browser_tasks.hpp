#pragma once

#include <tickwise/js/hosts/primitives.hpp>
#include <tickwise/js/machine/unknown_delays.hpp>
#include <tickwise/loop/timers.hpp>

// Animation frames, idle callbacks and prioritised tasks.

namespace tickwise::javascript::hosts {

constexpr value frame_time(machine& m, const arguments& /*args*/) {
  m.fine_clock.note_frame(m.loop.page.frame_time, engine::frame_length);
  return time_value(m, m.loop.page.frame_time, performance_origin);
}

/// `%post_later(source, callback, delay)`, for a priority, 'signal' or 'idle'. Returns a number for
/// `cancel_later`, or 0 if there is nothing to cancel.
constexpr value post_later(machine& m, const arguments& args) {
  if (is_number(args[2]) &&
      (number_of(args[2]) < 0 || number_of(args[2]) > static_cast<double>(engine::longest_delay)))
    return m.refuse_unsupported("this delay");
  const engine::timer_delay delay = timer_delay_of(m, args[2]);
  if (m.failing) return {};
  const engine::callback work = callback_for(m, args[1], {}, args, args.count);
  return integer(1 + engine::post_delayed_task(m.loop, browser_queue(m.view(args[0])), work, delay));
}

constexpr value cancel_later(machine& m, const arguments& args) {
  if (args[0].ref > 0) engine::clear_timer(m.loop, args[0].ref - 1);
  return {};
}

}  // namespace tickwise::javascript::hosts
