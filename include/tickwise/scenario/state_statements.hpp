#pragma once

#include <tickwise/scenario/script.hpp>
#include <tickwise/scenario/state_space.hpp>

// Statements that call a user's functions on a C++ value, when the loop runs them.

namespace tickwise {

/// A program whose callbacks share one `State`, which starts as `State{}`.
template <is_state State, class... Statements>
struct with_state : engine::scenario_program<with_state<State, Statements...>> {
  using state = State;
  static constexpr void build(task_list& list) {
    if constexpr (!requires { typename engine::constant<(static_cast<void>(State{}), true)>; }) {
      if (__builtin_is_constant_evaluated())
        return list.fail(engine::text{}
                         << engine::spelling<State>()
                         << " is not constexpr: check it at run time, with boost_test or explore");
    }
    start(list);
    block<Statements...>::build(list);
  }

 private:
  static constexpr void start(task_list& list) { list.with_state(State{}); }
};

template <auto Update, auto... Arguments>
struct update_state {
  static constexpr void build(task_list& list) { list.update_state(Update, Arguments...); }
};

/// The last statement of an `if_state`, for when its test fails.
template <class... Body>
struct else_do {
  using otherwise = block<Body...>;
  static constexpr void build(task_list& list) {
    list.fail("else_do must be the last statement in an if_state");
  }
};

template <auto Test, class... Body>
struct if_state {
  static constexpr void build(task_list& list) { list.if_state(Test, build_part<false>, build_part<true>); }

 private:
  template <bool IsElse>
  static constexpr void build_part([[maybe_unused]] task_list& list) {
    [[maybe_unused]] unsigned count = 0;
    [[maybe_unused]] const bool each[] = {true, lower<IsElse, Body>(list, ++count == sizeof...(Body))...};
  }

  template <bool IsElse, class Statement>
  static constexpr bool lower(task_list& list, [[maybe_unused]] bool is_last) {
    if constexpr (requires { typename Statement::otherwise; }) {
      if (IsElse && is_last) Statement::otherwise::build(list);
      if (is_last) return true;
    }
    return IsElse || engine::lower_statement<Statement>(list);
  }
};

template <auto Test, class... Body>
struct while_state {
  static constexpr void build(task_list& list) { list.while_state(Test, block<Body...>::build); }
};

template <auto Test, fixed_string Message, auto... Arguments>
struct assert_state {
  static constexpr void build(task_list& list) { list.assert_state(Test, Message.view(), Arguments...); }
};

template <auto Test, auto... Arguments>
struct await_state {
  static constexpr void build(task_list& list) { list.await_state(Test, Arguments...); }
};

}  // namespace tickwise
