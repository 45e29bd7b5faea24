#pragma once

#include <boost/hana/concept/foldable.hpp>
#include <tickwise/query/results.hpp>
#include <tickwise/scenario/script.hpp>

// Scripts out of Hana values, and code out of orders.

namespace tickwise::engine {

template <class Statement>
struct unwrapped {
  using type = Statement;
};

template <class Statement>
  requires std::is_same_v<boost::hana::tag_of_t<Statement>, boost::hana::type_tag>
struct unwrapped<Statement> {
  using type = typename Statement::type;
};

struct script_maker {
  template <class... Statements>
  constexpr script<typename unwrapped<Statements>::type...> operator()(Statements... /*statements*/) const {
    return {};
  }
};

template <auto Function>
struct callable {};

template <auto Function, class Object, class... Arguments>
constexpr void call_member(Object& object, Arguments&... arguments) {
  static_cast<void>((object.*Function)(arguments...));
}

/// Any other label calls nothing.
constexpr void call_label(const void* /*label*/, auto&... /*arguments*/) {}

template <auto Function, class... Arguments>
constexpr void call_label(const boost::hana::basic_type<callable<Function>>* /*label*/,
                          Arguments&... arguments) {
  if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
    engine::call_member<Function>(arguments...);
  } else {
    static_cast<void>(Function(arguments...));
  }
}

// An array, because Clang takes no fold expression of more than 256 operands.
template <class... Labels>
constexpr void call_labels(const boost::hana::tuple<Labels...>* /*labels*/,
                           [[maybe_unused]] auto&... arguments) {
  [[maybe_unused]] const bool each[] = {
      true, (engine::call_label(static_cast<const Labels*>(nullptr), arguments...), true)...};
}

}  // namespace tickwise::engine

namespace tickwise {

/// The script of a Hana foldable of statements, or of `hana::type_c` of them.
template <class Statements>
  requires(boost::hana::Foldable<Statements>::value)
constexpr auto make_script(const Statements& statements) {
  return boost::hana::unpack(statements, engine::script_maker{});
}

/// A statement that `run_in_order` turns into a call of `Function`: a function, a lambda with no
/// captures, or a member function of the first argument.
template <auto Function>
struct call : emit_type<engine::callable<Function>> {};

/// Makes the program's calls with these arguments, in its only order, as straight-line code.
template <is_program Program, is_host Host, class... Arguments>
constexpr void run_in_order(Arguments&&... arguments) {
  engine::call_labels(static_cast<decltype(output<Program, Host>)*>(nullptr), arguments...);
}

}  // namespace tickwise
