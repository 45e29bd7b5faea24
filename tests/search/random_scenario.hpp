#pragma once

#include <tickwise/tickwise.hpp>

namespace testing {

/// Small random task lists in which most things race. The same seed gives the same list everywhere.
class random_scenario {
 public:
  /// In a sparse one half of the callbacks print nothing, and half of the delays are long.
  enum class mood : int { dense, sparse };

  constexpr random_scenario(unsigned seed, unsigned apis, int statements, mood how = mood::dense)
      : seed_(seed), apis_(apis), statements_(statements), is_sparse_(how == mood::sparse) {}

  constexpr void operator()(tickwise::task_list& main) const {
    writer state{{seed_}, apis_, statements_, is_sparse_};
    while (state.left > 0) state.statement(main, 0);
  }

 private:
  struct writer {
    tickwise::engine::hasher random;
    unsigned apis;
    int left;
    bool is_sparse;
    int labels = 0;
    tickwise::engine::vector<tickwise::task_handle> timers{};

    constexpr int below(int bound) {
      random.add(bound);
      return static_cast<int>(random.code % static_cast<unsigned>(bound));
    }
    constexpr bool has(unsigned api) const { return (apis & api) != 0; }

    constexpr auto body(int depth) {
      return tickwise::at_build_time([this, depth](tickwise::task_list& list) {
        if (below(is_sparse ? 2 : 8) != 0) list.console_log(++labels);
        while (left > 0 && depth < 3 && below(5) < 2) statement(list, depth + 1);
      });
    }

    constexpr void statement(tickwise::task_list& list, int depth) {
      using namespace tickwise::engine;
      const int kind = below(is_sparse && below(3) != 0 ? 11 : 24);
      const int wait = is_sparse && below(2) == 0 ? below(50) : 0;
      --left;
      if (kind < 10) {
        timers.push(list.set_timeout(wait + (below(2) == 0 ? below(3) : below(8)), body(depth)));
      } else if (kind == 10 && depth == 0) {
        list.set_interval(wait + 1 + below(4),
                          tickwise::at_build_time([&](tickwise::task_list& each, tickwise::task_handle self) {
                            each.on_run(2, [=](tickwise::task_list& last) { last.clear_interval(self); });
                            body(depth)(each);
                          }));
      } else if (kind < 13) {
        list.busy(1 + below(5));
      } else if (kind < 15) {
        list.promise_then(body(depth));
      } else if (kind == 15 && timers.size > 0) {
        list.clear_timeout(timers[below(timers.size)]);
      } else if (has(process_api)) {
        node_statement(list, kind, depth);
      } else {
        browser_statement(list, kind, depth);
      }
    }

    constexpr void node_statement(tickwise::task_list& list, int kind, int depth) {
      if (kind < 19) {
        list.set_immediate(body(depth));
      } else if (kind < 21) {
        below(2) == 0 ? list.read_file(body(depth)) : list.stat_file(body(depth));
      } else if (kind == 21) {
        below(2) == 0 ? list.socket_close(body(depth)) : list.failed_connection(body(depth));
      } else if (kind == 22) {
        list.next_tick(body(depth));
      } else {
        list.unref_handle(below(2) == 0 ? list.set_timeout(below(4), body(depth))
                                        : list.set_immediate(body(depth)));
      }
    }

    constexpr void browser_statement(tickwise::task_list& list, int kind, int depth) {
      if (kind < 21) {
        list.post_message(body(depth));
      } else {
        list.set_timeout(0, body(depth));
      }
    }
  };

  unsigned seed_;
  unsigned apis_;
  int statements_;
  bool is_sparse_;
};

}  // namespace testing
