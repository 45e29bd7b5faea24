#pragma once

#include <tickwise/loop/outcome.hpp>
#include <tickwise/support/text_pool.hpp>

namespace tickwise::engine {

/// Something that must hold of every run. A search for one (`profile::sought`) need not list every order: it
/// stops at the first run that breaks it, and does not tell apart runs that differ only in other lines.
class run_property {
 public:
  /// Whether a line can matter. `holds` must give the same answer without the others.
  constexpr virtual bool heeds(text_view line) const = 0;
  constexpr virtual bool holds(const outcome& result, const text_pool& texts) const = 0;

 protected:
  constexpr ~run_property() = default;
};

}  // namespace tickwise::engine
