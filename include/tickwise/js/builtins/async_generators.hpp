#pragma once

#include <tickwise/js/machine/native.hpp>

// Async generators and `for await`. iterators.hpp has what they share with plain generators, and says what
// the numbers for `how` and for a state mean.

namespace tickwise::javascript {

constexpr value yield_star_awaits_twice(machine& m, const arguments& /*unused*/) {
  return boolean(m.loop.host.yield_star_awaits_twice);
}
constexpr value generator_end_awaits(machine& m, const arguments& /*unused*/) {
  return boolean(m.loop.host.async_generator_end_awaits);
}

}  // namespace tickwise::javascript
