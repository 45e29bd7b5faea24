#pragma once

#include <tickwise/loop/callback.hpp>
#include <tickwise/support/queue.hpp>
#include <tickwise/time/moment.hpp>

// What the loop waits for, besides timers and queued tasks.

namespace tickwise::engine {

enum class completion_kind : int { file, socket, network, user_input, frame, idle };

/// Work on another thread, whose end arrives at the loop.
struct completion {
  callback work{};
  completion_kind kind = completion_kind::file;
  int polls_left = 1;  // in Node; a browser keeps the id of the next task here
  int lane = none;     // completions that share a lane keep their order
  int id = none;
  moment latest{};      // until then the loop may wait for it at no cost
  millis patience = 0;  // how long that was at the start; `latest` is unused for 0 and `unbounded`
};

/// The requests in flight, oldest first.
struct request_list : vector<completion> {
  int serial = 0;           // the next one's id
  bool is_overdue = false;  // they have been passed over for so long that one must complete next

  /// `none` once it has completed or been cancelled.
  constexpr int index_of(int id) const {
    int low = 0;
    for (int high = size; low < high;)
      if (const int middle = (low + high) / 2; items[middle].id < id)
        low = middle + 1;
      else
        high = middle;
    return low < size && items[low].id == id ? low : none;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(static_cast<vector<completion>&>(*this), serial, is_overdue);
  }
};

struct message_port {
  int queue = none;
  int task = none;  // in a browser, the task that will deliver its next message
  bool started = false, closed = false, keeps_alive = false, has_one_message = false;
  engine::queue<callback> messages;

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(queue, task, started, closed, keeps_alive, has_one_message, messages);
  }
};

}  // namespace tickwise::engine
