#pragma once

#include <boost/hana/equal.hpp>
#include <boost/hana/string.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>
#include <boost/hana/unpack.hpp>
#include <tickwise/query/checks.hpp>
#include <type_traits>
#include <utility>

// Answers as Hana values.

namespace tickwise::engine {

template <class Labels, int Index, int... At>
constexpr auto to_hana_string(std::integer_sequence<int, At...> /*positions*/) {
  [[maybe_unused]] constexpr const char* chars = Labels::get(Index).text.chars;
  return boost::hana::string<chars[At]...>{};
}

/// Equal to no printed line.
struct failure_label {};

/// `Labels::get(i)` is a constant `label_view`.
template <class Labels, int Index>
constexpr auto to_hana() {
  constexpr label_view each = Labels::get(Index);
  if constexpr (each.kind == label_kind::type) {
    return boost::hana::type_c<tagged_type<each.type>>;
  } else if constexpr (!each.is_printed()) {
    return boost::hana::type_c<failure_label>;
  } else {
    return to_hana_string<Labels, Index>(std::make_integer_sequence<int, each.text.length>{});
  }
}

template <class Labels, int... Index>
auto tuple_type(std::integer_sequence<int, Index...>)
    -> boost::hana::tuple<decltype(to_hana<Labels, Index>())...>;

template <class Labels>
using tuple_of = decltype(tuple_type<Labels>(std::make_integer_sequence<int, Labels::count>{}));

template <class Program, class Host>
struct first_lines {
  static constexpr int count = runs_on<Program, Host> ? answer_of<Program, Host>[0].size() : 0;
  static constexpr label_view get(int index) { return answer_of<Program, Host>[0].label(index); }
};

template <const auto& Whole, int Order>
struct printed_lines {
  static constexpr int count = order_view{Whole.table(), Order}.size();
  static constexpr label_view get(int index) { return order_view{Whole.table(), Order}.label(index); }
};

template <class Lines>
struct expected_lines {
  static constexpr int count = Lines::list.count;
  static constexpr label_view get(int index) { return Lines::views[index]; }
};

template <class Program, class Host>
struct no_single_output : reason<Program, Host> {
  static constexpr text explain() { return no_single_output::explaining().no_single_output(); }
};

template <class = void>
constexpr bool is_one_clean_order(const order_range& orders) {
  return orders.size() == 1 && labels_to_name(orders[0]) == orders[0].size();
}

/// The last stage cut down to size, so that a program which reads it at run time holds no more than it needs.
template <const auto& Whole>
struct trimmed {
  int words[Whole.word_count]{};
  char chars[Whole.char_count + 1]{};
  type_line types[Whole.type_count + 1]{};

  constexpr trimmed() {
    for (int i = 0; i < Whole.word_count; ++i) words[i] = Whole.words[i];
    for (int i = 0; i < Whole.char_count; ++i) chars[i] = Whole.chars[i];
    for (int i = 0; i < Whole.type_count; ++i) types[i] = Whole.types[i];
  }
};

template <const auto& Whole>
inline constexpr trimmed<Whole> kept;

struct order_tag {};
struct orders_tag {};

template <class Tag>
concept is_answer_tag = std::is_same_v<Tag, order_tag> || std::is_same_v<Tag, orders_tag>;

/// What Hana finds in `orders`: an `order_view` whose lines are also part of its type.
template <const auto& Whole, int Index>
struct order_constant : order_view {
  using hana_tag = order_tag;

  constexpr order_constant() : order_view({kept<Whole>.words, kept<Whole>.chars, kept<Whole>.types}, Index) {}

  /// The printed lines, as `output` has them.
  static constexpr auto output() { return tuple_of<printed_lines<Whole, Index>>{}; }
};

template <const auto& Whole>
struct orders_constant : order_range {
  using hana_tag = orders_tag;

  constexpr orders_constant() : order_range{{kept<Whole>.words, kept<Whole>.chars, kept<Whole>.types}} {}
};

/// The check is converted as a condition, since only then does Clang's error name its pieces.
template <class Check, class Value>
constexpr Value provided(const Check& check, const Value& value) {
  static_cast<void>(!check);
  return value;
}

// Hana's own comparison of two tuples recurses once for each element, which a long output cannot afford.
template <class... A, class... B>
constexpr bool are_equal_tuples(const boost::hana::tuple<A...>* /*a*/,
                                const boost::hana::tuple<B...>* /*b*/) {
  if constexpr (sizeof...(A) == sizeof...(B)) {
    for (const bool same : {true, bool{decltype(boost::hana::equal(A{}, std::declval<B>()))::value}...})
      if (!same) return false;
  }
  return sizeof...(A) == sizeof...(B);
}

}  // namespace tickwise::engine

namespace tickwise {

/// The first listed order, as a `hana::tuple` of `hana::string` and `hana::type`.
template <is_program Program, is_host Host>
inline constexpr auto first_output =
    engine::provided(engine::answered<Program, Host>, engine::tuple_of<engine::first_lines<Program, Host>>{});

/// The only order. A race or a run that fails is a compile error.
template <is_program Program, is_host Host>
inline constexpr auto output =
    engine::provided(engine::verdict<engine::is_one_clean_order(engine::answer_of<Program, Host>),
                                     engine::no_single_output<Program, Host>>(),
                     engine::tuple_of<engine::first_lines<Program, Host>>{});

/// Every order: an `order_range` that is also Hana-foldable, into orders that are foldable in turn.
template <is_program Program, is_host Host>
inline constexpr auto orders = engine::provided(
    engine::answered<Program, Host>, engine::orders_constant<engine::last_stage<Program, Host>()>{});

}  // namespace tickwise

namespace boost::hana {

template <>
struct unpack_impl<tickwise::engine::orders_tag> {
  template <const auto& Whole, class Function>
  static constexpr decltype(auto) apply(const tickwise::engine::orders_constant<Whole>& /*orders*/,
                                        Function&& function) {
    return [&]<int... Index>(std::integer_sequence<int, Index...>) -> decltype(auto) {
      return static_cast<Function&&>(function)(tickwise::engine::order_constant<Whole, Index>{}...);
    }(std::make_integer_sequence<int, Whole.table().size()>{});
  }
};

template <>
struct unpack_impl<tickwise::engine::order_tag> {
  template <class Order, class Function>
  static constexpr decltype(auto) apply(const Order& /*order_view*/, Function&& function) {
    return hana::unpack(Order::output(), static_cast<Function&&>(function));
  }
};

// Both are sequences that cannot be made, so what an algorithm makes of them is a tuple.

template <tickwise::engine::is_answer_tag Tag>
struct Sequence<Tag> : std::true_type {};

template <tickwise::engine::is_answer_tag Tag>
struct make_impl<Tag> : make_impl<tuple_tag> {};

template <tickwise::engine::is_answer_tag Tag>
struct at_impl<Tag> {
  template <class Answer, class Index>
  static constexpr auto apply(const Answer& answer, const Index& index) {
    return hana::at(hana::unpack(answer, make_tuple), index);
  }
};

template <tickwise::engine::is_answer_tag Tag>
struct drop_front_impl<Tag> {
  template <class Answer, class Count>
  static constexpr auto apply(const Answer& answer, const Count& how_many) {
    return hana::drop_front(hana::unpack(answer, make_tuple), how_many);
  }
};

template <tickwise::engine::is_answer_tag Tag>
struct is_empty_impl<Tag> {
  template <class Answer>
  static constexpr auto apply(const Answer& /*answer*/) {
    return bool_c < Answer{}.size() == 0 > ;
  }
};

template <>
struct equal_impl<tickwise::engine::lines_tag, tuple_tag> {
  template <class Lines, class Tuple>
  static constexpr auto apply(const Lines& /*lines*/, const Tuple& /*tuple*/) {
    constexpr const tickwise::engine::tuple_of<tickwise::engine::expected_lines<Lines>>* expected = nullptr;
    return bool_c<tickwise::engine::are_equal_tuples(expected, static_cast<const Tuple*>(nullptr))>;
  }
};

template <>
struct equal_impl<tuple_tag, tickwise::engine::lines_tag> {
  template <class Tuple, class Lines>
  static constexpr auto apply(const Tuple& tuple, const Lines& lines) {
    return equal_impl<tickwise::engine::lines_tag, tuple_tag>::apply(lines, tuple);
  }
};

template <>
struct equal_impl<tickwise::engine::lines_tag, tickwise::engine::lines_tag> {
  template <class A, class B>
  static constexpr auto apply(const A& /*a*/, const B& /*b*/) {
    return bool_c<tickwise::engine::is_same_order(A::list, B::list)>;
  }
};

}  // namespace boost::hana
