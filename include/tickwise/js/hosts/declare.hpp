#pragma once

#include <tickwise/js/machine/native.hpp>

namespace tickwise::javascript::hosts {

/// An object that inherits from the built-in at `prototype` and holds `held` in one slot.
constexpr value new_handle(machine& m, text_view prototype, text_view slot, value held) {
  const value handle = m.new_object(object_kind::ordinary, builtin_object(m, prototype).ref);
  m.add_property(handle.ref, m.slot_key(slot), held);
  return handle;
}

}  // namespace tickwise::javascript::hosts
