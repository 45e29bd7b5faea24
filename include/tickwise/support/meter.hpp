#pragma once

namespace tickwise::engine {

/// The work of a search so far. A step is about one statement of Clang's constant evaluator.
struct meter {
  long long steps = 0;
  long long last_chance_to_pause = 0;
};

}  // namespace tickwise::engine
