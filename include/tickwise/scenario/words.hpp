#pragma once

#include <tickwise/scenario/runner.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// Names a scenario's callbacks by the statements that made them. Where several are of a kind, `#2` is the
/// second as they are written.
template <class Runner>
struct scenario_words {
  using text = deferred<engine::text, Runner>;
  using instruction = deferred<engine::instruction, Runner>;
  using callback = deferred<engine::callback, Runner>;

  const Runner& runner;

  /// Empty if it runs none of the scenario's statements.
  constexpr text name(const callback& work) const {
    if (work.kind == callback_kind::guest && work.target < 0)
      return text{} << "user_event<" << runner.scenario_.texts[work.data] << '>';
    if (work.kind == callback_kind::guest) return statement(work.target - 1);
    if (work.kind != callback_kind::reaction) return {};
    const auto& reaction = runner.promises.reactions[work.target];
    const bool is_rejected = runner.promises.records[reaction.source].state == promise_state::rejected;
    const scenario_value& handler = is_rejected ? reaction.on_rejected : reaction.on_fulfilled;
    if (handler.is == type::continuation)
      return place_of_await(handler.id - (is_woken(reaction) ? 0 : 1), ", after ");
    return handler.is == type::function || handler.is == type::finally_handler ? statement(handler.id - 1)
                                                                               : text{};
  }

  /// Calls `visit(text)` for each async function that is suspended.
  constexpr void for_each_waiting(const auto& visit) const {
    for (const scenario_value& waiter : runner.waiters_) visit(place_of_await(waiter.id, " at "));
    for (const auto& each : runner.promises.reactions)
      if (each.on_fulfilled.is == type::continuation &&
          runner.promises.records[each.source].state == promise_state::pending)
        visit(place_of_await(each.on_fulfilled.id - 1, " at "));
  }

 private:
  using type = scenario_value::type;

  static constexpr bool is_woken(const auto& reaction) { return reaction.on_rejected.is == type::undefined; }

  static constexpr const char* name_of(opcode code) {
    constexpr struct {
      opcode code;
      const char* name;
    } names[] = {{opcode::set_timeout, "set_timeout"},
                 {opcode::set_interval, "set_interval"},
                 {opcode::set_immediate, "set_immediate"},
                 {opcode::next_tick, "next_tick"},
                 {opcode::queue_microtask, "queue_microtask"},
                 {opcode::then_do, "then_do"},
                 {opcode::catch_do, "catch_do"},
                 {opcode::finally_do, "finally_do"},
                 {opcode::async_function, "async_function"},
                 {opcode::await, "await"},
                 {opcode::await_state, "await_state"},
                 {opcode::read_file, "read_file"},
                 {opcode::stat_file, "stat_file"},
                 {opcode::failed_connection, "failed_connection"},
                 {opcode::socket_close, "socket_close"},
                 {opcode::server_close, "server_close"},
                 {opcode::post_message, "post_message"},
                 {opcode::http_response, "http_response"},
                 {opcode::request_animation_frame, "request_animation_frame"},
                 {opcode::request_idle_callback, "request_idle_callback"},
                 {opcode::post_to, "post_to"},
                 {opcode::at_any_time, "at_any_time"}};
    for (const auto& each : names)
      if (each.code == code) return each.name;
    return "a callback";
  }

  /// Numbered among those like it in the instructions from `first` to `end`.
  constexpr text statement(int at, int first = 0, int end = none) const {
    const vector<instruction>& code = runner.scenario_.code;
    const instruction& step = code[at];
    text words;
    words << name_of(step.code);
    if (step.code == opcode::set_timeout || step.code == opcode::set_interval)
      words << '<' << step.number << '>';
    if (step.code == opcode::post_to)
      words << '<' << runner.scenario_.texts[static_cast<int>(step.number)] << '>';
    int number = 0, count = 0;
    for (int i = first, last = end == none ? code.size : end; i < last; ++i)
      if (code.items[i].code == step.code && code.items[i].number == step.number && (++count, i <= at))
        ++number;
    if (count > 1) words << " #" << number;
    return words;
  }

  constexpr text place_of_await(int at, const char* joint) const {
    const vector<instruction>& code = runner.scenario_.code;
    int function = at;
    while (code.items[function].code != opcode::async_function || code.items[function].next <= at) --function;
    return statement(function) << joint << statement(at, function, code[function].next);
  }
};

}  // namespace tickwise::engine
