#pragma once

#include <tickwise/scenario/state_table.hpp>
#include <tickwise/support/hash.hpp>
#include <type_traits>
#include <utility>

// A user's function of the state: a function, a lambda, or a pointer to a member.

namespace tickwise::engine {

template <class Result, class First, class... Rest>
std::type_identity<First> first_parameter(Result (*)(First, Rest...));
template <class Result, class Closure, class First, class... Rest>
std::type_identity<First> first_parameter(Result (Closure::*)(First, Rest...) const);

template <class Function>
auto state_parameter(const Function& function) -> decltype(engine::first_parameter(+function))
  requires std::is_pointer_v<Function>;
template <class Function>
auto state_parameter(const Function&) -> decltype(engine::first_parameter(&Function::operator()));
template <class Member, class State>
std::type_identity<State&> state_parameter(Member State::*);

/// How the function takes the state. A task list is a value, so only this tells the state's type.
template <class Function>
using state_parameter_of = typename decltype(engine::state_parameter(std::declval<Function>()))::type;

template <class Function, class State, class... Arguments>
constexpr auto call_on(const Function& function, State& state, const Arguments&... arguments)
    -> decltype(function(state, arguments...)) {
  return function(state, arguments...);
}

template <class Member, class Owner, class State, class... Arguments>
  requires std::is_function_v<Member>
constexpr auto call_on(Member Owner::* member, State& state, const Arguments&... arguments)
    -> decltype((state.*member)(arguments...)) {
  return (state.*member)(arguments...);
}

template <class Member, class Owner, class State>
  requires std::is_object_v<Member>
constexpr bool call_on(Member Owner::* flag, const State& state) {
  return static_cast<bool>(state.*flag);
}

template <class Function, class State, class... Arguments>
concept tests_state = requires(const Function& function, const State& state, const Arguments&... arguments) {
  static_cast<bool>(engine::call_on(function, state, arguments...));
};

template <class Function, class State, class... Arguments>
concept returns_state = requires(const Function& function, State& state, const Arguments&... arguments) {
  requires std::is_same_v<decltype(engine::call_on(function, state, arguments...)), State>;
};

/// One that would also take a constant changes nothing.
template <class Function, class State, class... Arguments>
concept changes_state = requires(const Function& function, State& state, const Arguments&... arguments) {
  engine::call_on(function, state, arguments...);
} && !requires(const Function& function, const State& state, const Arguments&... arguments) {
  engine::call_on(function, state, arguments...);
};

/// Either a test, which leaves the state as it is, or an update.
template <class State>
struct state_function {
  /// Of the user's function, and null unless that and its arguments can be compared.
  const type_tag* type = nullptr;
  hash_code arguments = 0;

  constexpr virtual bool call(State& state) const = 0;
  constexpr virtual void destroy() = 0;

 protected:
  constexpr ~state_function() {}  // NOLINT(modernize-use-equals-default): for GCC 12
};

template <class State, class Function>
struct comparable_function : state_function<State> {
  Function function;

  constexpr explicit comparable_function(const Function& users_function) : function(users_function) {}

  constexpr bool is_same_as([[maybe_unused]] const Function& other) const {
    // Under UBSan, GCC cannot tell whether two inline functions differ.
    if constexpr (std::is_scalar_v<Function>)
      return (!__builtin_is_constant_evaluated() || __builtin_constant_p(function == other)) &&
             function == other;
    return std::is_empty_v<Function>;
  }

 protected:
  constexpr ~comparable_function() {}  // NOLINT(modernize-use-equals-default): for GCC 12
};

/// `Invoke` holds the arguments.
template <class State, class Function, class Invoke>
struct state_closure final : comparable_function<State, Function> {
  Invoke invoke;

  constexpr state_closure(const Function& users_function, const Invoke& with_arguments)
      : comparable_function<State, Function>(users_function), invoke(with_arguments) {}
  constexpr ~state_closure() {}  // NOLINT(modernize-use-equals-default): for GCC 12
  constexpr bool call(State& state) const override { return invoke(this->function, state); }
  constexpr void destroy() override { delete this; }
};

}  // namespace tickwise::engine
