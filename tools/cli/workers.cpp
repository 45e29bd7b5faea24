#include "workers.hpp"

#include <chrono>
#include <csignal>
#include <future>
#include <thread>

#include "progress_line.hpp"

namespace tickwise::tools {
namespace {

using namespace std::chrono_literals;

progress all_searches;  // a signal's handler can reach only a global

/// While it lives, the first SIGINT only asks the searches to stop.
class interruption_guard {
 public:
  interruption_guard() : before_(std::signal(SIGINT, interrupt)) {
    // A shell has its background jobs ignore it.
    if (before_ == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  }
  interruption_guard(const interruption_guard&) = delete;
  interruption_guard& operator=(const interruption_guard&) = delete;
  ~interruption_guard() { std::signal(SIGINT, before_); }

 private:
  static void interrupt(int /*signal*/) {
    all_searches.is_interrupted = true;
    std::signal(SIGINT, SIG_DFL);
  }

  void (*before_)(int);
};

}  // namespace

void work_in_parallel(std::size_t count, const std::function<void(std::size_t, progress&)>& work,
                      const std::function<void(std::size_t)>& finish) {
  const interruption_guard guard;
  progress_line line{count};
  std::vector<std::packaged_task<void()>> tasks;
  std::vector<std::future<void>> results;
  results.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    results.push_back(tasks.emplace_back([&work, i] { work(i, all_searches); }).get_future());

  std::atomic<std::size_t> next = 0, done = 0;
  std::vector<std::future<void>> workers;  // each waits for its thread when it goes
  while (workers.size() < std::min<std::size_t>(count, std::max(1U, std::thread::hardware_concurrency())))
    workers.push_back(std::async(std::launch::async, [&] {
      for (std::size_t i = next++; i < count; i = next++, ++done) tasks[i]();
    }));
  try {
    for (std::size_t i = 0; i < count; ++i) {
      while (results[i].wait_for(200ms) != std::future_status::ready) line.show(all_searches, done);
      line.wipe();
      results[i].get();
      if (finish) finish(i);
    }
  } catch (...) {
    all_searches.is_interrupted = true;
    throw;
  }
}

}  // namespace tickwise::tools
