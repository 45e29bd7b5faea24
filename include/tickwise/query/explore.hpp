#pragma once

#include <tickwise/query/compare.hpp>
#include <tickwise/query/evaluate.hpp>
#include <tickwise/scenario/script.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

// A function cannot show a computed message, so the name of the one that it cannot call says what is wrong.
inline void tickwise_search_was_cut_short_use_orders_which_goes_further() {}
inline void tickwise_has_no_answer_use_orders_to_see_why() {}

}  // namespace tickwise::engine

namespace tickwise {

/// An `order_error` that owns its texts.
struct explored_error {
  bool is_rejection;
  engine::result_text name;
  engine::result_text message;
};

/// An order taken from a temporary, as in `explore(main, host)[0]`. It reads as an `order_view` does, but
/// keeps the answer alive, and what is taken from it while it is itself a temporary is a copy.
template <class Answer>
class basic_explored_order {
 public:
  int stall_ms = 0;
  int exit_code = 0;
  bool never_exits = false;
  bool hangs = false;

  constexpr basic_explored_order(Answer found, int index)
      : found_(static_cast<Answer&&>(found)), index_(index) {
    const order_view order = view();
    stall_ms = order.stall_ms;
    exit_code = order.exit_code;
    never_exits = order.never_exits;
    hangs = order.hangs;
  }

  constexpr operator order_view() const& { return view(); }
  operator order_view() const&& = delete;  // the view would outlive its lines: declare the variable `auto`

  constexpr int size() const { return view().size(); }
  constexpr engine::text_view operator[](int line) const& { return view()[line]; }
  constexpr engine::result_text operator[](int line) const&& { return {engine::text{} << view()[line]}; }
  constexpr auto begin() const { return view().begin(); }
  constexpr auto end() const { return view().end(); }

  friend constexpr bool operator==(const basic_explored_order& a, const basic_explored_order& b) {
    return a.view() == b.view();
  }

  constexpr int error_count() const { return view().error_count(); }
  constexpr order_error error(int index) const& { return view().error(index); }
  constexpr explored_error error(int index) const&& {
    const order_error each = view().error(index);
    return {each.is_rejection, {engine::text{} << each.name}, {engine::text{} << each.message}};
  }

 private:
  constexpr engine::deferred<order_view, Answer> view() const { return order_range{found_.table()}[index_]; }

  Answer found_;
  int index_;
};

/// An `order_range` that owns its orders.
template <class Answer>
class basic_explored {
 public:
  constexpr explicit basic_explored(Answer&& found) : found_(static_cast<Answer&&>(found)) {}

  /// False if there is no answer. The range is then empty, and `problem` says why.
  constexpr bool complete() const { return found_.table().complete(); }
  constexpr engine::text_view problem() const& { return found_.table().message(); }
  constexpr engine::result_text problem() const&& { return {engine::text{} << found_.table().message()}; }

  constexpr engine::deferred<order_range, Answer> range() const { return {found_.table()}; }
  constexpr int size() const { return range().size(); }
  constexpr order_view operator[](int index) const& { return range()[index]; }
  constexpr basic_explored_order<Answer> operator[](int index) && {
    return {static_cast<Answer&&>(found_), index};
  }
  constexpr basic_explored_order<Answer> operator[](int index) const&& { return {found_, index}; }
  constexpr auto begin() const { return range().begin(); }
  constexpr auto end() const { return range().end(); }

  friend constexpr bool operator==(const basic_explored& a, const basic_explored& b) {
    return a.range() == b.range();
  }
  friend constexpr bool operator==(const basic_explored& a, const order_range& b) { return a.range() == b; }

 private:
  Answer found_;
};

using explored = basic_explored<engine::flat_answer<>>;
using explored_order = basic_explored_order<engine::flat_answer<>>;

}  // namespace tickwise

namespace tickwise::engine {

template <class Guest>
constexpr explored explore_program(typename Guest::program code, const profile& rules) {
  bool is_compiling = __builtin_is_constant_evaluated();  // a const one would be a constant, and always true
  const profile host = is_compiling ? in_the_compiler(rules) : rules;
  search<Guest> all(code, host);
  pace whole{.stop = is_compiling ? steps_per_evaluation - code.steps_to_build : unbounded};
  all.advance(whole);
  if (is_compiling &&
      (all.found.refusal.kind == problem_kind::over_limit ||
       code.steps_to_build + all.steps() + steps_to_flatten(all.found, code.texts) > whole_evaluation))
    tickwise_search_was_cut_short_use_orders_which_goes_further();
  if (is_compiling && !all.found.complete()) tickwise_has_no_answer_use_orders_to_see_why();
  return explored{{all.found, code}};
}

/// What `explore` takes, as its guest and its compiled program. js_text.hpp adds JavaScript as a value.
template <class Source>
struct explorable_source;

template <is_program Program>
struct explorable_source<Program> {
  using guest = typename Program::guest;
  static constexpr auto compile(const Program& /*program*/, const profile& /*host*/) {
    if constexpr (requires { Program::compile_to_explore(); }) {
      return Program::compile_to_explore();
    } else {
      return Program::compile();
    }
  }
};

template <class Main>
  requires(is_builder<Main> && !is_program<Main>)
struct explorable_source<Main> {
  using guest = scenario_runner;
  static constexpr scenario compile(const Main& main, const profile& /*host*/) {
    return task_list::lower(main);
  }
};

template <class Source>
concept is_explorable = requires { typename explorable_source<Source>::guest; };

template <class Source>
constexpr explored explore_source(const Source& source, const profile& host) {
  using kind = explorable_source<Source>;
  return explore_program<typename kind::guest>(kind::compile(source, host), host);
}

}  // namespace tickwise::engine

namespace tickwise {

/// Every order, in a constexpr function or at run time. `source` is a function that builds a task list, a
/// `js_text`, or a value of a program's type: `explore(two_timers{}, node<24>{})`.
template <engine::is_explorable Source, is_host Host>
constexpr explored explore(const Source& source, Host /*host*/) {
  return engine::explore_source(source, Host::profile);
}

}  // namespace tickwise
