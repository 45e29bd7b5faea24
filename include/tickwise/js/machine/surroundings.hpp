#pragma once

#include <tickwise/support/text.hpp>

namespace tickwise::javascript {

/// What the command line knows of the world around a program. In the compiler there is none.
/// library/node/surroundings.js lists the questions.
class surroundings {
 public:
  bool has_test_globals = false;

  virtual ~surroundings() = default;
  /// False if it has no answer. A question must get the same one in every run.
  virtual bool ask(engine::text_view question, engine::text_view subject, engine::text& answer) const = 0;
};

}  // namespace tickwise::javascript
