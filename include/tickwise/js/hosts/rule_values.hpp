#pragma once

#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/machine/rules.hpp>

// The three answers to `rules.name` in library source. tools/embed declares each for the hosts that give it.

namespace tickwise::javascript::hosts {

constexpr value rule_holds(machine& /*m*/, const arguments& /*args*/) { return boolean(true); }
constexpr value rule_fails(machine& /*m*/, const arguments& /*args*/) { return boolean(false); }
constexpr value rule_is_unobserved(machine& m, const arguments& /*args*/) {
  return refuse_unobserved_host(m);
}

}  // namespace tickwise::javascript::hosts
