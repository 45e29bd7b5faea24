#pragma once

#include <tickwise/js/typescript/stripper.hpp>

namespace tickwise::typescript {

struct stripped {
  text javascript;  // the source itself if there is a problem
  fault problem;
};

/// The JavaScript in a TypeScript source, line for line. Only the code that an enum, a parameter property or
/// a
/// `<T>` assertion needs can move a column.
constexpr stripped strip_types(text_view source, int deepest) {
  const scanner scanned(source);
  if (scanned.problem.kind != problem_kind::no_problem) return {text{} << source, scanned.problem};
  stripper reader(source, scanned.tokens, deepest);
  reader.run();
  if (reader.problem.kind != problem_kind::no_problem) return {text{} << source, reader.problem};
  return {reader.edited(), {}};
}

}  // namespace tickwise::typescript
