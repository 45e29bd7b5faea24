#pragma once

#include <tickwise/loop/node/poll_phase.hpp>

// Files and sockets. Nothing is opened: a request is only a completion that the loop waits for.

namespace tickwise::engine {

/// A request to Node's thread pool that takes at least `polls` poll phases. `stat` and a failed open take
/// one.
constexpr int request_file(event_loop& loop, const callback& work, int polls = 1) {
  return await_completion(loop,
                          {work, completion_kind::file, polls - (poll_phase::pool_may_follow(loop) ? 1 : 0)});
}

constexpr int read_file(event_loop& loop, const callback& work) {
  return request_file(loop, work, loop.host.read_file_polls);
}

constexpr int read_file_for_promise(event_loop& loop, const callback& work) {
  return request_file(loop, work, loop.host.promised_read_file_polls);
}

constexpr int write_file(event_loop& loop, const callback& work) {
  return request_file(loop, work, loop.host.write_file_polls);
}

/// An event on a loopback socket. Events that share a `lane` keep their order.
template <class = void>
constexpr int await_socket(event_loop& loop, const callback& work, int lane = none) {
  return await_completion(loop, {work, completion_kind::socket, 1, lane});
}

/// An answer from another machine, which may take as long as the host's latency allows.
constexpr int await_network(event_loop& loop, const callback& work, int lane = none) {
  return await_completion(loop,
                          {work, completion_kind::network, 1, lane, none, {}, loop.host.network_latency});
}

/// More of an answer, which may have come with what is being read. If so this is true, and the caller runs
/// it.
template <class = void>
constexpr bool has_come_or_await(event_loop& loop, const callback& work) {
  if (loop.covers_at_once(work)) return false;
  if (loop.choose(2) == 0) return true;
  await_network(loop, work);
  return false;
}

/// Node's first `fetch` loads and compiles its HTTP client, which was seen to take 56 ms.
constexpr void load_fetch(event_loop& loop) {
  constexpr int longest_load = 60;
  loop.clock.allow_lateness(longest_load);
  loop.clock.read();
}

/// An answer that needs no network, such as that to a `data:` URL in a browser.
template <class = void>
constexpr int await_local_response(event_loop& loop, const callback& work) {
  return await_completion(loop, {work, completion_kind::file, loop.is_browser() ? loop.tasks.tasks.size : 1});
}

/// A person's click or key press, at any time from now on. Inputs keep their order.
constexpr int await_user_input(event_loop& loop, const callback& work) {
  constexpr int input_lane = -2;
  return await_completion(loop, {work, completion_kind::user_input, 1, input_lane, none, {}, unbounded});
}

/// libuv's uv_pipe_connect reports a connection that failed at once through uv__io_feed, in the pending
/// phase.
constexpr void fail_connection(event_loop& loop, const callback& work) {
  loop.queue_task(pending_queue, work);
}

/// libuv's uv__make_close_pending: handles that close in one turn call back last in, first out.
constexpr void close_handle(event_loop& loop, const callback& work) {
  loop.tasks.push_front(closing_queue, work);
  loop.note_queued(work);
}

/// Server._emitCloseIfDrained in Node's lib/net.js: with no connection open, the callback is a tick.
constexpr void close_server(event_loop& loop, const callback& work) { loop.queue_tick(work); }

/// A listening server or an open socket keeps Node alive; `change` is 1 or -1.
constexpr void count_open_handle(event_loop& loop, int change) { loop.node.open_handles += change; }

}  // namespace tickwise::engine
