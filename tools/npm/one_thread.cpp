// Stands in for cli/workers.cpp: threads would need shared memory, which a page opened from a file cannot
// have.
#include "cli/progress_line.hpp"
#include "cli/workers.hpp"

// In imports.cjs.
extern "C" void set_searching(bool is_searching);
extern "C" bool is_interrupted();

namespace tickwise::tools {

void work_in_parallel(std::size_t count, const std::function<void(std::size_t, progress&)>& work,
                      const std::function<void(std::size_t)>& finish) {
  progress searches;
  progress_line line{count};
  set_searching(true);
  for (std::size_t i = 0; i < count; ++i) {
    searches.on_advance = [&] {
      searches.is_interrupted = is_interrupted();
      line.show(searches, i);
    };
    work(i, searches);
    line.wipe();
    if (finish) finish(i);
  }
  set_searching(false);
}

}  // namespace tickwise::tools
