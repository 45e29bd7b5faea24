#pragma once

#include <boost/hana/unpack.hpp>
#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>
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
struct callable {
  static constexpr auto function_to_call = Function;
};

template <class Label, class... Arguments>
constexpr void invoke(Label /*label*/, [[maybe_unused]] Arguments&... arguments) {
  if constexpr (requires { Label::type::function_to_call; }) Label::type::function_to_call(arguments...);
}

}  // namespace tickwise::engine

namespace tickwise {

/// A value of each real host. `decltype(host)` names it in a query.
inline constexpr boost::hana::tuple<node<10>, node<11>, node<12>, node<13>, node<14>, node<15>, node<16>,
                                    node<17>, node<18>, node<19>, node<20>, node<21>, node<22>, node<23>,
                                    node<24>, node<25>, node<26>, chromium, firefox>
    all_hosts{};

/// The script of a Hana foldable of statements, or of `hana::type_c` of them.
template <class Statements>
  requires requires(const Statements& statements) { boost::hana::unpack(statements, engine::script_maker{}); }
constexpr auto make_script(const Statements& statements) {
  return boost::hana::unpack(statements, engine::script_maker{});
}

/// A statement that `run_in_order` turns into a call of `Function`.
template <auto Function>
struct call : emit_type<engine::callable<Function>> {};

/// Makes the program's calls with these arguments, in its only order, as straight-line code.
template <program Program, host Host, class... Arguments>
constexpr void run_in_order(Arguments&&... arguments) {
  boost::hana::unpack(output<Program, Host>, [&](auto... labels) {
    [[maybe_unused]] const bool each[] = {true, (engine::invoke(labels, arguments...), true)...};
  });
}

}  // namespace tickwise
