#pragma once

#include <tickwise/js/machine/conversions.hpp>
#include <tickwise/loop/handles.hpp>

// Tells whether code has had effects, from a hash taken before it and after it. What the code makes and keeps
// to itself is no effect, so only the part of the heap that was there before counts.

namespace tickwise::javascript {

/// The heap as it is now, not yet hashed.
constexpr footprint heap_extent(const machine& m) {
  return {m.cells.size, m.properties.size, m.objects.size};
}

/// Functions and built-ins gain properties just by being read, but those are not enumerable.
constexpr void hash_assigned_properties(machine& m, const object& holder, engine::hasher& sum) {
  for (int at = holder.newest_property; at != none; at = m.properties.items[at].older) {
    const property& each = m.properties.items[at];
    if ((each.attributes & enumerable) != 0 && each.held.is != kind::alias) sum.add(identity_of(each.held));
    m.charge(12);
  }
}

constexpr footprint footprint_of(machine& m, footprint extent) {
  engine::hasher sum;
  for (int i = 0; i < extent.cells; ++i) sum.add(identity_of(m.cells.items[i]));
  for (int i = 0; i < extent.properties; ++i) sum.add(identity_of(m.properties.items[i].held));
  for (int i = 0; i < m.objects.size; ++i) {
    const object& each = m.objects.items[i];
    if (i < extent.objects) sum.add(2LL * each.prototype + (each.flags & not_extensible));
    // A built-in is made when it is first reached, but to the program it has always been there.
    if (each.builtin != none || (i < extent.objects && each.is > object_kind::array))
      hash_assigned_properties(m, each, sum);
    else if (i < extent.objects)
      sum.add(1LL * each.newest_property << 32 | each.b);
  }
  engine::for_each_waiting(m.loop, [&](const engine::callback& work) {
    sum.add(work.target);
    m.charge(15);
  });
  sum.add(m.loop.result.lines.size);
  sum.add(identity_of(m.open_line));
  sum.add(m.console_indent);
  sum.add(m.loop.result.exit_code);
  sum.add(m.promises.records.size);
  sum.add(m.draws.size);
  m.charge(100 + 8LL * (extent.cells + extent.properties + extent.objects + m.objects.size));
  return {extent.cells, extent.properties, extent.objects, sum.code};
}

}  // namespace tickwise::javascript
