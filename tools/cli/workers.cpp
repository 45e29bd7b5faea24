#include "workers.hpp"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <future>
#include <iostream>
#include <thread>
#include <tickwise/report/terminal.hpp>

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

/// Shows one line of progress on a terminal, once the work has taken a second, and wipes it afterwards.
void wait_for(const std::future<void>& result, const std::atomic<std::size_t>& done, std::size_t count,
              std::chrono::steady_clock::time_point start) {
  constexpr const char* wipe_line = "\r\033[K";
  bool is_shown = false;
  while (result.wait_for(200ms) != std::future_status::ready) {
    const auto seconds = (std::chrono::steady_clock::now() - start) / 1s;
    if (seconds == 0 || isatty(STDERR_FILENO) == 0) continue;
    std::cerr << wipe_line << seconds << " s, "
              << report::counted(static_cast<std::size_t>(all_searches.runs), "run");
    if (count > 1) std::cerr << ", " << done << " of " << count << " searches done";
    std::cerr << "; Ctrl-C shows what is known" << std::flush;
    is_shown = true;
  }
  if (is_shown) std::cerr << wipe_line << std::flush;
}

}  // namespace

void work_in_parallel(std::size_t count, const std::function<void(std::size_t, progress&)>& work,
                      const std::function<void(std::size_t)>& finish) {
  const interruption_guard guard;
  const auto start = std::chrono::steady_clock::now();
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
      wait_for(results[i], done, count, start);
      results[i].get();
      if (finish) finish(i);
    }
  } catch (...) {
    all_searches.is_interrupted = true;
    throw;
  }
}

}  // namespace tickwise::tools
