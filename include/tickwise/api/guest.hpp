#pragma once

#include <tickwise/api/observers.hpp>
#include <tickwise/api/promises.hpp>

namespace tickwise::engine {

enum class host_event : int { uncaught_exception, unhandled_rejection, rejection_handled, before_exit, exit };

template <class Guest>
using value_of = decltype(Guest::promises.records[0].result);

/// What all runs of one program share.
template <class Code>
concept is_guest_program = requires(Code& code, const profile& host) {
  text_pool{code.texts};
  bool{code.is_module};
  problem{code.refusal_on(host)};  // why it cannot start there, if it cannot
};

/// What the rules of promises ask: https://tc39.es/ecma262/#sec-promise-objects
template <class Guest, class Value = value_of<Guest>>
concept makes_promises = requires(Guest& guest, Value value, int promise, bool rejected) {
  int{guest.promise_of(value)};         // the promise that a value is, or `none`
  bool{guest.is_plain_promise(value)};  // whether its constructor is Promise itself
  bool{guest.is_callable(value)};
  call_result<Value>{guest.read_then(value)};  // anything not callable for a primitive
  // `then` and the thenable, with fresh resolving functions. A throw counts only if neither has been called.
  call_result<Value>{guest.call_then(value, value, promise)};
  call_result<Value>{guest.call_handler(value, value, rejected)};
  Value{guest.self_resolution_error()};
};

template <class Guest, class Value = value_of<Guest>>
concept reports_errors = requires(Guest& guest, Value value, host_event event, int promise) {
  // Runs the event's listeners. True if that handled it: in Node if there was one, in a browser if one called
  // preventDefault.
  bool{guest.notify(event, value, promise)};
  run_error{guest.describe(value)};
};

/// A language whose callbacks the loop orders. It holds no scheduling rule.
///
/// While it runs, it calls `loop.observe()` if it touches anything that another task can, which is always
/// safe, and it may `loop.pause_if_due()`. Its `archive` lists its whole state in one call. If it has a
/// `describe_end()`, that adds its stuck calls and its final state to the result of a finished run.
template <class Guest>
concept is_guest =
    is_guest_program<typename Guest::program> && makes_promises<Guest> && reports_errors<Guest> &&
    requires(Guest& guest, typename Guest::program& code, event_loop& loop, callback work, hasher& hash) {
      Guest{code, loop};
      guest.loop.running();
      guest.observers.create(work);
      guest.run(work, /*can_pause=*/true);  // the script or a callback of its own; a throw is reported
      guest.fingerprint(hash);              // its state, with the callbacks that the loop holds
    };

/// How many of the printed lines can no longer grow.
template <class Guest>
constexpr int whole_lines(const Guest& guest) {
  if constexpr (requires { guest.has_open_line(); })
    return guest.loop.result.lines.size - (guest.has_open_line() ? 1 : 0);
  return guest.loop.result.lines.size;
}

}  // namespace tickwise::engine
