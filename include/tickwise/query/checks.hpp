#pragma once

#include <tickwise/query/diagnostic.hpp>
#include <tickwise/query/evaluate.hpp>
#include <tickwise/query/labels.hpp>
#include <tickwise/query/properties.hpp>

namespace tickwise::engine {

/// The base of every reason that a diagnostic gives.
template <class Program, class Host>
struct reason {
  static constexpr int room = 1300;  // Clang prints it twice, and an error must stay under 4 KB

  static constexpr explainer<> explaining() {
    if constexpr (requires { Program::source; }) {
      return {answer_of<Program, Host>, Host::profile, Program::source};
    } else {
      return {answer_of<Program, Host>, Host::profile};
    }
  }
  static constexpr text explain() { return explaining().no_answer(); }
};

struct label_lists {
  const label_list* items;
  int count;

  constexpr int size() const { return count; }
  constexpr const label_list& operator[](int index) const { return items[index]; }
};

template <class... Lines>
inline constexpr label_list lists_of[] = {Lines::list..., {}};

template <class Program, class Host, class... Lines>
struct wrong_orders : reason<Program, Host> {
  static constexpr text explain() {
    return wrong_orders::explaining().wrong_orders(label_lists{lists_of<Lines...>, sizeof...(Lines)});
  }
};

template <class Program, class Host, label A, label B, class Failures>
struct not_before : reason<Program, Host> {
  static constexpr text explain() {
    return not_before::explaining().not_before(A.view(), B.view(), Failures::list);
  }
};

template <class Program, class Host>
struct listing : reason<Program, Host> {
  static constexpr int room = 12'000;
  static constexpr text explain() { return listing::explaining().listing(4'000); }
};

/// `true`, or an object that is an error to convert to `bool`.
template <bool Holds, class Reason>
constexpr auto verdict() {
  if constexpr (Holds) {
    return true;
  } else {
    return fail<Reason>();
  }
}

/// What a query that is no check has to pass first.
template <class Program, class Host>
inline constexpr auto answered = verdict<answer_of<Program, Host>.table.complete(), reason<Program, Host>>();

}  // namespace tickwise::engine

namespace tickwise {

// Predicates look at a failure only if a label names it, and are false where they do not hold.

template <is_program Program, is_host Host>
inline constexpr int order_count =
    engine::answered<Program, Host> ? engine::answer_of<Program, Host>.size() : 0;

template <is_program Program, is_host Host, engine::label... Labels>
inline constexpr bool always_prints =
    engine::answered<Program, Host> &&
    engine::count_printing(engine::answer_of<Program, Host>, lines<Labels...>::list,
                           engine::unknown_text_matches::only_itself) ==
        engine::answer_of<Program, Host>.size();

template <is_program Program, is_host Host, engine::label... Labels>
inline constexpr bool may_print =
    engine::answered<Program, Host> &&
    (engine::count_printing(engine::answer_of<Program, Host>, lines<Labels...>::list,
                            engine::unknown_text_matches::anything) > 0 ||
     !runs_on<Program, Host>);

/// Every order has both, and each `A` precedes each `B`.
template <is_program Program, is_host Host, engine::label A, engine::label B>
inline constexpr bool always_before =
    engine::answered<Program, Host> &&
    engine::first_not_before(engine::answer_of<Program, Host>, A.view(), B.view()) == engine::none;

// Checks are true, or an error that shows what was expected, the actual orders and the first difference.

/// Exactly these orders, in any sequence.
template <is_program Program, is_host Host, is_line_list... Lines>
inline constexpr auto expect_orders =
    engine::verdict<engine::are_same_orders(engine::label_lists{engine::lists_of<Lines...>, sizeof...(Lines)},
                                            engine::answer_of<Program, Host>),
                    engine::wrong_orders<Program, Host, Lines...>>();

/// This order and no other.
template <is_program Program, is_host Host, engine::label... Labels>
inline constexpr auto expect = expect_orders<Program, Host, lines<Labels...>>;

/// As `always_before`, and the runs fail in just the ways that `Failures` name.
template <is_program Program, is_host Host, engine::label A, engine::label B, engine::label... Failures>
  requires(!Failures.view().is_printed() && ...)
inline constexpr auto expect_before =
    engine::verdict<engine::precedes(engine::answer_of<Program, Host>, A.view(), B.view(),
                                     lines<Failures...>::list),
                    engine::not_before<Program, Host, A, B, lines<Failures...>>>();

/// `static_assert(show_orders<P, H>);` holds, and makes the compiler print every order as a warning.
template <is_program Program, is_host Host>
inline constexpr auto show_orders = [] {
  if constexpr (runs_on<Program, Host>) {
    return engine::diagnose<engine::shown, engine::listing<Program, Host>>();
  } else {
    return engine::answered<Program, Host>;
  }
}();

}  // namespace tickwise
