#pragma once

#include <tickwise/host/rules/library.hpp>
#include <tickwise/js/machine/machine.hpp>

namespace tickwise::javascript {

constexpr value refuse_unobserved_host(machine& m) {
  return m.refuse_unsupported(text{} << "this on Node " << m.loop.host.version
                                     << ", whose neighbours differ in it");
}

/// Whether the run's host follows a rule of host/rules/library.hpp.
constexpr bool follows(machine& m, const engine::library_rule& rule) {
  if (rule.is_unobserved_on(m.loop.host)) refuse_unobserved_host(m);
  return rule.holds_on(m.loop.host);
}

}  // namespace tickwise::javascript
