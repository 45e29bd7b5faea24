#pragma once

#include <tickwise/loop/html/task_phase.hpp>

// Message ports. A message is the callback that delivers it; the guest pairs the ports and clones the data.

namespace tickwise::engine {

constexpr int open_port(event_loop& loop) {
  message_port port;
  if (loop.is_browser()) port.queue = loop.tasks.open_queue();
  return loop.ports.push(port);
}

/// Messages wait until the port is started. Only Node can stop one again.
constexpr void start_port(event_loop& loop, int port, bool started = true) {
  loop.ports[port].started = started;
  queue_next_message(loop, port);
}

/// In Node a port with a listener keeps the process alive, unless it is unreferenced.
constexpr void set_port_keeps_alive(event_loop& loop, int port, bool keeps_alive) {
  if (!keeps_alive) loop.note_trait(tells_turns_apart);
  loop.ports[port].keeps_alive = keeps_alive && !loop.ports[port].closed && !loop.is_browser();
}

constexpr void post_to_port(event_loop& loop, int port, const callback& message) {
  if (loop.ports[port].closed) return;
  loop.ports[port].messages.push(message);
  if (loop.is_browser() && loop.ports[port].started && loop.ports[port].task == none)
    queue_next_message(loop, port);
  else
    loop.note_queued(message);
}

/// A new channel whose listener closes it after this one message.
constexpr void post_to_new_port(event_loop& loop, const callback& message) {
  const int port = open_port(loop);
  loop.ports[port].has_one_message = true;
  start_port(loop, port);
  set_port_keeps_alive(loop, port, true);
  post_to_port(loop, port, message);
}

/// Drops the messages that the port has not delivered.
template <class = void>
constexpr void close_port(event_loop& loop, int port) {
  message_port& closed = loop.ports[port];
  while (closed.task != none && loop.tasks.head(closed.queue) != none)
    cancel_task(loop, loop.tasks.head(closed.queue));
  if (!closed.messages.empty()) loop.note_cancellation();
  closed.closed = true;
  closed.keeps_alive = false;
  closed.messages = {};
}

}  // namespace tickwise::engine
