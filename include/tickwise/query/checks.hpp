#pragma once

#include <tickwise/query/diagnostic.hpp>
#include <tickwise/query/evaluate.hpp>
#include <tickwise/query/history.hpp>
#include <tickwise/query/labels.hpp>
#include <tickwise/query/properties.hpp>

namespace tickwise::engine {

/// The base of every reason that a diagnostic gives.
template <class Program, class Host>
struct reason {
  static constexpr int room = 1300;  // Clang prints it twice, and an error must stay under 4 KB

  static constexpr explainer<> explaining() {
    if constexpr (requires { Program::source; }) {
      return {answer_of<Program, Host>, profile_of<Host>(), Program::source};
    } else {
      return {answer_of<Program, Host>, profile_of<Host>()};
    }
  }
  static constexpr text explain() { return explaining().no_answer(); }
};

/// The host on which a question is answered. Most searches end in their first link, which every query about
/// the program then shares. Only a longer one is made anew, for this question alone. A property sees lines as
/// text, so it is never asked about types.
template <class Program, class Host, const auto& Question,
          bool IsShared = stage_of<Program, Host, 0>.serves_every_question()>
struct host_to_ask {
  using type = Host;
};

template <class Program, class Host, const auto& Question>
struct host_to_ask<Program, Host, Question, false> {
  using type = seeking<Host, Question>;
};

template <class Program, class Host, const auto& Question>
using asked = typename host_to_ask<Program, Host, Question>::type;

template <class Program, class Host, const auto& Question>
inline constexpr bool has_no_counterexample =
    answer_of<Program, Host>.table.complete() &&
    first_counterexample(answer_of<Program, Host>, Question) == none;

template <label... Allowed>
inline constexpr no_failure<> fails_only_with{lines<Allowed...>::list};

template <label A, label B>
inline constexpr comes_before<> a_before_b{A.view(), B.view()};

template <label A, label B>
inline constexpr comes_before<> a_before_b_and_no_failure{A.view(), B.view(), &lines<>::list};

template <label Counted, int Times>
inline constexpr occurs occurs_so_often{Counted.view(), Times};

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

template <class Program, class Host, const auto& Question>
struct run_fails : reason<Program, Host> {
  static constexpr text explain() {
    const order_range all = answer_of<Program, Host>;
    if (!all.table.complete()) return reason<Program, Host>::explain();
    const int index = first_counterexample(all, Question);
    return run_fails::explaining().failing_run(
        index, Question.allowed,
        history_of<typename Program::guest>(Program::compile(), profile_of<Host>(), all, index,
                                            Question.allowed));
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

template <class Program, class Host, const auto& Question, class Asked = asked<Program, Host, Question>>
inline constexpr bool holds_of_every_run =
    answered<Program, Asked> && has_no_counterexample<Program, Asked, Question>;

template <class Program, class Host, const auto& Question, class Asked = asked<Program, Host, Question>>
inline constexpr auto check_no_failure =
    verdict<has_no_counterexample<Program, Asked, Question>, run_fails<Program, Asked, Question>>();

template <class Program, class Asked, label A, label B, class Failures>
inline constexpr auto check_before =
    verdict<precedes(answer_of<Program, Asked>, A.view(), B.view(), Failures::list),
            not_before<Program, Asked, A, B, Failures>>();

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
inline constexpr bool always_before = engine::holds_of_every_run<Program, Host, engine::a_before_b<A, B>>;

/// No order has it.
template <is_program Program, is_host Host, engine::label Label>
inline constexpr bool never_prints =
    engine::holds_of_every_run<Program, Host, engine::occurs_so_often<Label, 0>>;

/// Every order has it exactly once.
template <is_program Program, is_host Host, engine::label Label>
inline constexpr bool always_prints_once =
    engine::holds_of_every_run<Program, Host, engine::occurs_so_often<Label, 1>>;

/// No run has an uncaught error, an unhandled rejection or a status other than 0, goes on for ever, or hangs,
/// except as `Allowed` name.
template <is_program Program, is_host Host, engine::label... Allowed>
  requires(!Allowed.view().is_printed() && ...)
inline constexpr bool never_fails =
    engine::holds_of_every_run<Program, Host, engine::fails_only_with<Allowed...>>;

/// All that a parent process would see of `never_fails`: a run that hangs exits with status 0.
template <is_program Program, is_host Host>
inline constexpr bool always_exits_cleanly = never_fails<Program, Host, hangs>;

/// Both hosts allow the same orders, whatever stall each needs.
template <is_program Program, is_host Host, is_host Other>
inline constexpr bool same_orders = engine::answered<Program, Host> && engine::answered<Program, Other> &&
                                    engine::answer_of<Program, Host> == engine::answer_of<Program, Other>;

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
inline constexpr auto expect_before = engine::check_before<Program, Host, A, B, lines<Failures...>>;

// That a named failure does happen is no property of each run, so only this case can do without the list.
template <is_program Program, is_host Host, engine::label A, engine::label B>
inline constexpr auto expect_before<Program, Host, A, B> =
    engine::check_before<Program, engine::asked<Program, Host, engine::a_before_b_and_no_failure<A, B>>, A, B,
                         lines<>>;

/// As `never_fails`. Its error shows a failing run, callback by callback.
template <is_program Program, is_host Host, engine::label... Allowed>
  requires(!Allowed.view().is_printed() && ...)
inline constexpr auto expect_no_failure =
    engine::check_no_failure<Program, Host, engine::fails_only_with<Allowed...>>;

/// `static_assert(show_orders<P, H>);` holds, and makes the compiler print every order.
template <is_program Program, is_host Host>
inline constexpr auto show_orders = [] {
  if constexpr (runs_on<Program, Host>) {
    return engine::notice<engine::listing<Program, Host>>{};
  } else {
    return engine::answered<Program, Host>;
  }
}();

}  // namespace tickwise
