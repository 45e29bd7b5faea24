#pragma once

#include <tickwise/js/machine/native.hpp>

// Shorthands for the hosts' tables.

namespace tickwise::javascript::hosts {

template <unsigned Api>
constexpr bool offers(const engine::profile& host) {
  return (host.apis & Api) != 0;
}

/// An object that inherits from the built-in at `prototype` and holds `held` in one slot.
constexpr value new_handle(machine& m, text_view prototype, text_view slot, value held) {
  const value handle = m.new_object(object_kind::ordinary, builtin_object(m, prototype).ref);
  m.charge(40);
  m.add_property(handle.ref, m.slot_key(slot), held);
  return handle;
}

/// For a prototype that stands in for classes which tickwise lacks, and must not show its parent's.
inline constexpr member unnamed_class[] = {
    getter("constructor", R"js(function () { %refuse("the class of this host's object"); })js")};

/// What a class does whose instances only the host makes.
inline constexpr member no_constructor[] = {{"()", "function () { %refuse('calling this constructor'); }"}};

}  // namespace tickwise::javascript::hosts
