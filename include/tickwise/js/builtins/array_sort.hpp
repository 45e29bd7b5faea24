#pragma once

#include <tickwise/js/machine/footprint.hpp>
#include <tickwise/js/machine/native.hpp>

// A program can see in which order its comparator is called, and a faulty comparator makes the result depend
// on it. So a short array is sorted as Node's V8 sorts it. Any other is merged, and refused unless the
// comparator turns out to be one for which every algorithm gives the same.

namespace tickwise::javascript::library {

/// `(f)` calls f, and refuses if that printed, queued a job or changed anything that existed before.
constexpr value without_effects(machine& m, const arguments& args) {
  const footprint before = footprint_of(m, heap_extent(m));
  const value result = invoke(m, args[0], {});
  if (m.failing || footprint_of(m, before).code == before.code) return result;
  return m.refuse_unsupported("this sort on this host, as its comparator has effects");
}

}  // namespace tickwise::javascript::library
