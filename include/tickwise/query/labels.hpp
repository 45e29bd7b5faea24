#pragma once

#include <boost/hana/fwd/string.hpp>
#include <boost/hana/fwd/type.hpp>
#include <tickwise/query/compare.hpp>
#include <tickwise/support/fixed_string.hpp>

namespace tickwise::engine {

/// What a check names: `"text"`, a `hana::string`, `hana::type_c<T>`, or a failure such as `exits_with<1>`.
template <unsigned Capacity>
struct label {
  char chars[Capacity]{};
  label_kind kind = label_kind::line;
  const type_tag* type = nullptr;
  int status = 0;

  template <is_text_byte Byte>
  constexpr label(const Byte (&utf8_bytes)[Capacity], label_kind kind_of_label = label_kind::line)
      : kind(kind_of_label) {
    for (unsigned i = 0; i < Capacity; ++i) chars[i] = static_cast<char>(utf8_bytes[i]);
  }
  constexpr label(const fixed_string<Capacity>& fixed_text) : label(fixed_text.chars) {}
  constexpr explicit label(const label_view& ending) : kind(ending.kind), status(ending.status) {}
  template <char... Chars>
  constexpr label(boost::hana::string<Chars...> /*string*/) : chars{Chars...} {}
  template <class Type>
    requires(__is_base_of(boost::hana::basic_type<typename Type::type>, Type))
  constexpr label(Type /*type*/) : kind(label_kind::type), type(tag_of<typename Type::type>::value) {}

  constexpr label_view view() const {
    return {{chars, static_cast<int>(Capacity) - (chars[Capacity - 1] == '\0' ? 1 : 0)}, kind, type, status};
  }
};

template <char... Chars>
label(boost::hana::string<Chars...>) -> label<sizeof...(Chars) + 1>;
template <class T>
label(boost::hana::basic_type<T>) -> label<1>;

struct lines_tag {};

}  // namespace tickwise::engine

namespace tickwise {

/// Names an error that nothing catches. Such labels follow an order's lines.
template <engine::fixed_string Name>
inline constexpr engine::label<sizeof Name.chars> uncaught{Name.chars, engine::label_kind::uncaught};

/// Names the status that a run exits with. It is an order's last label.
template <int Status>
inline constexpr engine::label<1> exits_with{engine::ending_label(Status, false)};

/// Names a run that prints nothing more but goes on for ever. It is an order's last label.
inline constexpr engine::label<1> never_exits{engine::ending_label(0, true)};

/// Names a run that ends while an `await` still waits, for `never_fails` and `expect_no_failure` to allow.
inline constexpr engine::label<1> hangs{engine::label_view{{}, engine::label_kind::hang}};

/// One order.
template <engine::label... Labels>
struct lines {
  using hana_tag = engine::lines_tag;
  static constexpr engine::label_view views[] = {Labels.view()..., {}};
  static constexpr engine::label_list list{views, sizeof...(Labels)};

  /// As `expect` compares them.
  friend constexpr bool operator==(lines /*expected*/, const order_view& order) {
    return engine::describes(list, order);
  }
};

template <class T>
concept is_line_list = requires(engine::label_list list) { list = T::list; };

}  // namespace tickwise
