#pragma once

#include <tickwise/loop/completions.hpp>
#include <tickwise/loop/node/timers_phase.hpp>
#include <tickwise/loop/queue_phases.hpp>

namespace tickwise::engine {

/// The wait, finished requests, message ports, then more rounds of pending callbacks.
/// uv__io_poll: https://github.com/libuv/libuv/blob/v1.x/src/unix/linux.c
class poll_phase {
 public:
  // Its stages.
  static constexpr int entering = 0, waiting = 1, after_completion = 2, in_ports = 3, after_ports = 4,
                       in_pending = 5;

  static constexpr bool step(event_loop& loop) {
    if (loop.stage == entering) {
      loop.stage = waiting;
      loop.node.poll = {.ports_to_visit = loop.ports.size};
      return may_drain_unasked(loop) && loop.drain();
    }
    if (loop.stage == waiting) return wait(loop);
    if (loop.stage == after_completion) return loop.completions.size > 0 ? offer(loop) : visit_ports(loop);
    if (loop.stage == in_ports) return run_message(loop);
    if (loop.stage == after_ports) return offer(loop);
    if (loop.stage != in_pending) {
      loop.stage = in_pending;
      loop.node.poll.rounds = 0;
      loop.tasks.batch = {};
    }
    return run_pending(loop);
  }

  /// uv__backend_timeout: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
  static constexpr bool blocks(event_loop& loop) {
    return loop.tasks.keeping_alive == 0 && !loop.has_port_messages() && loop.is_alive() &&
           !timers_expired(loop, loop.clock.earliest_now());
  }

  static constexpr bool visit_ports(event_loop& loop) {
    if (!loop.has_port_messages()) return leave(loop);
    // A socket has an event of its own, which can come before that of the ports, after it, or without it.
    if (loop.node.poll.socket_ran != 0 && loop.choose(2, question::completion) == 0) return leave(loop);
    if (loop.node.poll.socket_ran != 0) loop.node.poll.ports_to_visit = loop.ports.size;
    loop.stage = in_ports;
    loop.node.poll.port = 0;
    loop.node.poll.rounds = 0;
    return false;
  }

  /// Whether the thread pool's event can still follow a socket's in this poll. It then brings whatever has
  /// finished by that time. uv__work_done: https://github.com/libuv/libuv/blob/v1.x/src/threadpool.c
  static constexpr bool pool_may_follow(const event_loop& loop) {
    if (loop.node.poll.socket_ran == 0 || loop.host.phases[loop.phase].kind != phase_kind::poll) return false;
    for (const completion& each : loop.completions)
      if (each.kind == completion_kind::file && each.polls_left <= 0) return true;
    return false;
  }

  /// A port that is closed during its own visit still gets the rest of that visit.
  static constexpr bool is_visiting(const event_loop& loop, int port) {
    return loop.host.phases[loop.phase].kind == phase_kind::poll && loop.stage == in_ports &&
           loop.node.poll.port == port;
  }

 private:
  // MessagePort::OnMessage gives way after this many.
  static constexpr int most_messages_per_visit = 1000;

  // Any callback of Node's own, such as a hidden step of a read, ends in a drain, which runs what a throw has
  // left behind.
  static constexpr bool may_drain_unasked(event_loop& loop) {
    const bool has_own_callbacks =
        loop.host.drains_before_immediates != frequency::never || loop.completions.size > 0;
    return has_own_callbacks && loop.has_microtasks() && loop.choose(2, question::spurious_wakeup) == 1;
  }

  static constexpr bool wait(event_loop& loop) {
    for (completion& each : loop.completions) --each.polls_left;
    loop.stage = after_completion;
    if (!blocks(loop)) return offer(loop);
    // An unreferenced immediate does not wake the poll, but Node's own handles can.
    if (loop.tasks.waiting > 0 && loop.choose(2, question::spurious_wakeup) == 1) return offer(loop);
    if (loop.completions.size > 0) return wait_and_deliver(loop);
    if (loop.timers.empty()) {
      loop.result.never_exits = true;
      loop.finish();
      return false;
    }
    loop.clock.sleep_until(timers_expiry(loop));
    return true;
  }

  // The turns that a request's hidden steps take pass unseen here, so they are one choice.
  static constexpr bool wait_and_deliver(event_loop& loop) {
    vector<int> options;
    for (int polls = 0, found = 0; found < loop.completions.size; ++polls) {
      for (int i = 0; i < loop.completions.size; ++i) {
        const int left = loop.completions.items[i].polls_left;
        if ((left < 0 ? 0 : left) != polls) continue;
        ++found;
        if (heads_its_lane(loop, i)) options.push(i);
      }
    }
    for (completion& each : loop.completions) each.polls_left = 0;
    const moment expiry = loop.timers.empty() ? moment{none, 0} : timers_expiry(loop);
    wait_for_completions(loop, expiry);
    const bool timer_may_win =
        expiry.point != none && !loop.completions.is_overdue && loop.clock.within_reach(expiry);
    const int taken = loop.choose(options.size + (timer_may_win ? 1 : 0), question::completion);
    if (taken < options.size) return deliver(loop, options[taken]);
    loop.clock.require(expiry, loop.clock.read());
    return true;
  }

  static constexpr bool deliver(event_loop& loop, int index) {
    if (loop.completions[index].kind != completion_kind::file) loop.node.poll.socket_ran = 1;
    return loop.run(take_completion(loop, index));
  }

  // A request that is not passed over completes. Sockets, unlike the thread pool, can also follow the ports.
  static constexpr bool offer(event_loop& loop) {
    vector<int> options;
    for (int i = 0; i < loop.completions.size; ++i) {
      const completion& each = loop.completions.items[i];
      if (each.polls_left <= 0 && heads_its_lane(loop, i) &&
          (loop.stage != after_ports || each.kind != completion_kind::file))
        options.push(i);
    }
    const int taken = options.size == 0 ? 0
                                        : loop.choose(options.size + (loop.completions.is_overdue ? 0 : 1),
                                                      question::completion);
    if (taken < options.size) return deliver(loop, options[taken]);
    return loop.stage == after_ports ? leave(loop) : visit_ports(loop);
  }

  // uv__async_io visits the ports that existed when it began, in the order of their creation. A throw ends a
  // visit.
  static constexpr bool run_message(event_loop& loop) {
    for (; loop.node.poll.port < loop.node.poll.ports_to_visit; ++loop.node.poll.port) {
      message_port& port = loop.ports[loop.node.poll.port];
      const bool has_thrown = loop.node.poll.rounds > 0 && loop.node.threw;
      const int queued = port.messages.size();
      if (loop.node.poll.rounds == 0)
        loop.node.poll.rounds = 1 + (queued > most_messages_per_visit ? queued : most_messages_per_visit);
      if (!has_thrown && port.started && queued > 0 && --loop.node.poll.rounds > 0) {
        port.keeps_alive &= !port.has_one_message;
        return loop.run(port.messages.pop());
      }
      loop.node.poll.rounds = 0;
    }
    loop.stage = after_ports;
    return false;
  }

  static constexpr bool leave(event_loop& loop) {
    loop.stage = event_loop::after_callback;
    return loop.tasks.head(pending_queue) == none;
  }

  static constexpr bool run_pending(event_loop& loop) {
    if (loop.tasks.head(loop.tasks.batch) == none &&
        loop.node.poll.rounds++ < loop.host.pending_rounds_after_poll)
      loop.tasks.batch = loop.tasks.take_batch(pending_queue);
    return run_batch(loop);
  }
};

}  // namespace tickwise::engine
