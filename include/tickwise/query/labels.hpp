#pragma once

#include <boost/hana/string.hpp>
#include <boost/hana/type.hpp>
#include <tickwise/query/orders.hpp>
#include <tickwise/support/fixed_string.hpp>

namespace tickwise::engine {

/// What a check names: `"text"`, a `hana::string`, `hana::type_c<T>` or `uncaught<"Name">`.
template <unsigned Capacity>
struct label {
  char chars[Capacity]{};
  label_kind kind = label_kind::line;
  const type_tag* type = nullptr;

  constexpr label(const char (&literal)[Capacity], label_kind as = label_kind::line) : kind(as) {
    for (unsigned i = 0; i < Capacity; ++i) chars[i] = literal[i];
  }
  template <char... Chars>
  constexpr label(boost::hana::string<Chars...> /*string*/) : chars{Chars...} {}
  template <class Type>
    requires std::is_base_of_v<boost::hana::basic_type<typename Type::type>, Type>
  constexpr label(Type /*type*/) : kind(label_kind::type), type(tag_of<typename Type::type>::value) {}

  constexpr label_view view() const { return {{chars, static_cast<int>(Capacity) - 1}, kind, type}; }
};

template <char... Chars>
label(boost::hana::string<Chars...>) -> label<sizeof...(Chars) + 1>;
template <class T>
label(boost::hana::basic_type<T>) -> label<1>;

/// An expected order, read like an `order_view`.
struct label_list {
  const label_view* items;
  int count;

  constexpr label_view label(int index) const { return items[index]; }
  constexpr int label_count() const { return count; }
};

struct lines_tag {};

}  // namespace tickwise::engine

namespace tickwise {

/// Names an error that nothing catches. Such labels follow an order's lines.
template <engine::fixed_string Name>
inline constexpr engine::label<sizeof Name.chars> uncaught{Name.chars, engine::label_kind::uncaught};

/// One order.
template <engine::label... Labels>
struct lines {
  using hana_tag = engine::lines_tag;
  static constexpr engine::label_view views[] = {Labels.view()..., {}};
  static constexpr engine::label_list list{views, sizeof...(Labels)};
};

template <class T>
concept is_line_list = requires(engine::label_list list) { list = T::list; };

}  // namespace tickwise
