#pragma once

#include <tickwise/scenario/instruction.hpp>

// A body looks like a callback, but runs once, while its list is built. If it shared a variable with other
// code it would see the order of the text and not that of a run, so a body may hold only values.

namespace tickwise {

/// Marks a body whose references only steer the building of the list, such as a generator of test programs.
template <class Body>
struct build_time_body : Body {
  using steers_building = void;
};

template <class Body>
constexpr build_time_body<Body> at_build_time(const Body& body) {
  return {body};
}

}  // namespace tickwise

namespace tickwise::engine {

/// A function is no object, and has no state.
template <class Body>
concept may_share_state =
    __is_class(Body) && !__is_empty(Body) && !requires { typename Body::steers_building; };

/// A reference among its members is what takes a closure's standard layout away.
template <class Body>
concept holds_reference = may_share_state<Body> && !__is_standard_layout(Body);

template <unsigned Size>
struct raw_bytes {
  unsigned char bytes[Size];
};

template <bool>
struct constant;

/// No constant can be cast from bytes to a type with a pointer in it.
template <class Body>
concept is_plain_bytes = __is_trivially_copyable(Body) && requires {
  typename constant<(static_cast<void>(__builtin_bit_cast(Body, raw_bytes<sizeof(Body)>{})), true)>;
};

template <class Body>
concept holds_pointer = may_share_state<Body> && alignof(Body) >= alignof(void*) && !is_plain_bytes<Body>;

// These are not constexpr, so that their message is the only error and no backtrace of an evaluation precedes
// it.

template <class Body>
void refuse_reference() {
  static_assert(!holds_reference<Body>,
                "tickwise: a body runs once, while the list is built, so it cannot capture by reference. "
                "Capture with [=]. For state that callbacks change, use with_state. "
                "If the references only steer the building, pass at_build_time(body)");
}

template <class Body>
void refuse_mutable() {
  static_assert(sizeof(Body) == 0,
                "tickwise: a body runs once, while the list is built, so it cannot be mutable. "
                "For state that callbacks change, use with_state");
}

inline constexpr const char* shares_through_pointer =
    "a body runs once, while the list is built, so it cannot share a variable through a pointer: capture the "
    "value, use with_state, or pass at_build_time(body) if the pointer only steers the building";

/// A pointer to a literal is harmless, and one to a variable is not, but their types are alike. So in the
/// compiler a list with such bodies is built a second time, with those bodies last and in reverse. Most
/// compilers refuse a pointer to a variable that is gone by then. With the others, the digests differ.
class body_digest {
 public:
  /// Which body is being built.
  struct place {
    hash_code key = 1;
    int children = 0;
  };

  constexpr place next_child() {
    hasher key{current_.key};
    key.add(++current_.children);
    return {key.code};
  }

  /// Credits what has been added to the current body, goes on with `next`, and returns the one that it left.
  constexpr place switch_to(const place& next, const vector<instruction>& code) {
    for (; counted_ < code.size; ++counted_) {
      const instruction& each = code.items[counted_];
      hasher entry{current_.key};
      entry.add(2 * static_cast<int>(each.code) + (each.operand == none ? 0 : 1));
      entry.add(each.number);
      sum_ += entry.code;
    }
    const place left = current_;
    current_ = next;
    return left;
  }

  constexpr hash_code finish(const vector<instruction>& code) {
    switch_to({}, code);
    return sum_;
  }

 private:
  place current_;
  hash_code sum_ = 0;
  int counted_ = 0;
};

}  // namespace tickwise::engine
