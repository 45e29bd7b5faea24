#pragma once

#include <tickwise/js/machine/native.hpp>

namespace tickwise::javascript::hosts {

/// An object that holds `held` in one slot.
constexpr value new_handle(machine& m, int prototype, text_view slot, value held) {
  const value handle = m.new_object(object_kind::ordinary, prototype);
  m.add_property(handle.ref, m.slot_key(slot), held);
  return handle;
}

/// The same, with the path of a built-in as its prototype.
constexpr value new_handle(machine& m, text_view prototype, text_view slot, value held) {
  return new_handle(m, builtin_object(m, prototype).ref, slot, held);
}

}  // namespace tickwise::javascript::hosts
