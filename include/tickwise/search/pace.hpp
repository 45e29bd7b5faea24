#pragma once

#include <tickwise/time/moment.hpp>

namespace tickwise::engine {

/// How far a search goes at once. It pauses at its first chance once its steps reach `pause`. If they pass
/// `stop` before that, it ends as over the limit.
///
/// A run lives in local variables, where GCC reaches a field for half of what it costs on the heap. So it
/// outlasts a pause only under a pace of your own that stores it.
struct pace {
  long long pause = unbounded, stop = unbounded;

  /// At the pause. True if it has moved that further on.
  static constexpr bool goes_on() { return false; }
  static constexpr void store(auto& /*run*/) {}
  static constexpr void restore(auto& /*new_run*/) {}
};

template <class T>
concept is_pace = __is_base_of(pace, T);

}  // namespace tickwise::engine
