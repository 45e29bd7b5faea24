#pragma once

#include <tickwise/loop/callback.hpp>

namespace tickwise::engine {

/// The queues that hosts share. A port's queue and a custom phase's are opened after these.
inline constexpr int immediate_queue = 0, pending_queue = 1, closing_queue = 2, frame_queue = 3,
                     timer_queue = 4, dom_queue = 5, posted_message_queue = 6;
inline constexpr int user_blocking_queue = 7, continuation_queue = 8, user_visible_queue = 9,
                     background_queue = 10;
inline constexpr int first_opened_queue = 11;

struct task {
  callback work{};
  int queue = none;  // `none` once it has run or been cancelled
  int next = none;
  int timer = none;  // a due timer in a browser
  int keeps_alive = 1;
};

/// Tasks in singly linked queues. A task's id is its place in the order of all tasks.
class task_queues {
 public:
  struct chain {
    int first = none, last = none;
  };

  vector<task> tasks;
  vector<chain> queues;
  vector<int> custom_queues;  // by phase
  chain batch;                // that the current phase has taken
  int waiting = 0;
  int keeping_alive = 0;

  constexpr int open_queue() {
    if (queues.size < first_opened_queue) queues.resize(first_opened_queue);
    return queues.push({});
  }

  constexpr int push(int queue, const callback& work) {
    const int id = add(queue, work);
    chain& line = queues.items[queue];
    (line.first == none ? line.first : tasks.items[line.last].next) = id;
    return line.last = id;
  }

  constexpr int push_front(int queue, const callback& work) {
    const int id = add(queue, work);
    chain& line = queues.items[queue];
    if (line.first == none) line.last = id;
    tasks.items[id].next = line.first;
    return line.first = id;
  }

  /// Skips cancelled tasks.
  constexpr int head(chain& line) {
    while (line.first != none && tasks.items[line.first].queue == none)
      line.first = tasks.items[line.first].next;
    return line.first;
  }
  constexpr int head(int queue) {
    return waiting > 0 && queue < queues.size ? head(queues.items[queue]) : none;
  }

  /// Takes the queue as it stands: whatever is queued later waits for the next batch.
  constexpr chain take_batch(int queue) {
    if (queue >= queues.size) return {};
    const chain taken = queues.items[queue];
    queues.items[queue] = {};
    return taken;
  }

  constexpr callback remove(int id) {
    task& removed = tasks.items[id];
    if (removed.queue != none) {
      removed.queue = none;
      --waiting;
      keeping_alive -= removed.keeps_alive;
    }
    return removed.work;
  }

  constexpr void set_keeps_alive(int id, bool keeps_alive) {
    task& changed = tasks.items[id];
    if (changed.queue != none) keeping_alive += (keeps_alive ? 1 : 0) - changed.keeps_alive;
    changed.keeps_alive = keeps_alive ? 1 : 0;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(tasks, queues, custom_queues, batch, waiting, keeping_alive);
  }

 private:
  constexpr int add(int queue, const callback& work) {
    if (queue >= queues.size) queues.resize(queue + 1);
    ++waiting;
    ++keeping_alive;
    return tasks.push({work, queue});
  }
};

}  // namespace tickwise::engine
