#pragma once

#include <tickwise/loop/outcome.hpp>
#include <tickwise/loop/profile.hpp>
#include <tickwise/scenario/state_table.hpp>
#include <tickwise/support/kept_vector.hpp>
#include <tickwise/support/meter.hpp>
#include <tickwise/support/text_pool.hpp>

namespace tickwise::engine {

/// A statement that takes a body is followed by it, and `finish` ends every body that runs as a function.
enum class opcode : int {
  finish,
  console_log,
  busy,
  set_timeout,
  set_interval,
  clear_timer,
  set_immediate,
  clear_immediate,
  set_referenced,
  refresh,
  next_tick,
  queue_microtask,
  new_promise,
  promise_resolve,
  promise_reject,
  resolve_promise,
  reject_promise,
  then_do,
  catch_do,
  finally_do,
  async_function,
  await,
  return_promise,
  throw_error,
  try_block,
  catch_block,
  on_run,
  define_function,
  call_function,
  assign,
  read_file,
  stat_file,
  failed_connection,
  socket_close,
  server_close,
  process_on,
  process_exit,
  post_message,
  http_response,
  request_animation_frame,
  cancel_animation_frame,
  request_idle_callback,
  mutation_observer,
  mutate,
  add_event_listener,
  dispatch_event,
  user_event,
  post_to,
  at_any_time,
  update_state,
  if_state,
  await_state,
  jump,  // over an `else`, or back to the test of a loop
};

/// With default values for its fields, Clang would construct each unused one of a `scenario_image`.
struct instruction {
  opcode code;
  int operand;       // the variable that it reads
  long long number;  // milliseconds, a count or an id in the pool
  int second;        // an error's name, a count of the runs of `on_run`, or a function of the state
  int result;        // the variable that it sets
  int next;          // the instruction after its body
  int on_throw;      // the `catch` that encloses it in the same function
};

inline constexpr instruction end_of_body{opcode::finish, none, 0, none, none, none, none};

/// A scenario as a value. Types and builders both lower to this.
struct scenario {
  struct variable {
    int name;
    char is_read;
    char is_read_later;  // than by the very next statement, so perhaps by another callback
    char is_set, is_out_of_scope;
  };
  struct need {
    unsigned apis;
    const char* statement;
  };

  /// Its `code` as part of a constant.
  struct kept_code : kept_vector<instruction, 25'000> {
    static constexpr long long steps_to_take(const vector<instruction>& from) { return 2LL * from.size; }
    constexpr void lend_to(vector<instruction>& to) const { to = lend(); }
  };

  vector<instruction> code;
  vector<variable> variables;
  vector<need> needs;  // the first statement to use each API
  text_pool texts;
  int counters = 0;
  vector<type_line> types{};
  problem refusal{};
  long long steps_to_build = 0;
  shared_states states{};
  bool reports_final_state = false;  // else orders that differ only in it are one
  static constexpr bool is_module = false;

  /// Why it cannot run on this host, if it cannot.
  constexpr problem refusal_on(const profile& host) {
    for (int i = 0; i < needs.size && refusal.kind == problem_kind::no_problem; ++i) {
      if ((host.apis & needs.items[i].apis) == needs.items[i].apis) continue;
      text message;
      message << needs.items[i].statement << " does not exist on " << host_name(host);
      return {problem_kind::bad_input, texts.add_distinct(message)};
    }
    return refusal;
  }

  /// What the search calls an instruction.
  constexpr int twin_of(int at) const {
    return states.table == nullptr || at < 0 ? at : states.table->twins.items[at];
  }

  /// A user's functions cannot be frozen, so each evaluation builds such a scenario again before it thaws.
  constexpr bool must_be_rebuilt() const { return states.table != nullptr; }

  /// A search is frozen only once `refusal_on` has let it start.
  template <class Archive>
  constexpr void archive(Archive& field) {
    field(code, variables, texts, counters);
    if (states.table != nullptr) field(states.table->origins, states.table->results);
  }
};

}  // namespace tickwise::engine
