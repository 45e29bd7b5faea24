#pragma once

#include <tickwise/js_files.hpp>

namespace tickwise {

/// A program as TypeScript text: a script, unless it has `import`, `export` or a top-level `await`.
template <fixed_string Source>
struct ts : js_files<source_file<"main.ts", Source>> {};

}  // namespace tickwise
