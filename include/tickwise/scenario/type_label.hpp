#pragma once

#include <tickwise/support/text.hpp>

// A type as a value that a run can print, and the way back from that value to the type.

namespace tickwise::engine {

struct type_tag {
  text_view name;
};

/// Under UBSan, GCC will say that an inline variable's address is its own, but not that it differs from
/// another's.
constexpr bool is_same_type(const type_tag* a, const type_tag* b) {
  return (!__builtin_is_constant_evaluated() || __builtin_constant_p(a == b)) && a == b;
}

template <class T>
constexpr text_view spelling() {
  const text_view signature = static_cast<const char*>(__PRETTY_FUNCTION__);
  int start = 0;
  while (signature.chars[start] != '=') ++start;
  return {signature.chars + start + 2, signature.length - start - 3};
}

// A task list is a value, so no template argument names the types that it prints. Making a type's tag defines
// this friend, whose return type then remembers it.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif
template <const type_tag* Tag>
struct tag_key {
  friend constexpr auto tagged(tag_key);
};
#pragma GCC diagnostic pop

template <class T>
inline constexpr type_tag tag_object{spelling<T>()};

template <class T>
struct tag_of {
  using type = T;
  static constexpr const type_tag* value = &tag_object<T>;
  friend constexpr auto tagged(tag_key<&tag_object<T>> /*key*/) { return tag_of{}; }
};

template <const type_tag* Tag>
using tagged_type = typename decltype(tagged(tag_key<Tag>{}))::type;

/// A line of a program's pool that stands for a type.
struct type_line {
  int line;
  const type_tag* tag;
};

}  // namespace tickwise::engine
