#pragma once

#include <tickwise/loop/event_loop.hpp>

namespace tickwise::engine {

/// When MutationObserver callbacks run. The guest keeps the records themselves.
struct mutation_observers {
  struct observer {
    callback work;
    long long has_records;
  };

  vector<observer> observers;
  bool is_job_queued = false;

  constexpr int create(const callback& work) { return observers.push({work, 0}); }

  /// DOM, "queue a mutation observer microtask": the first mutation queues the job, the others join it.
  constexpr void add_record(event_loop& loop, int id, int site) {
    observers[id].has_records = 1;
    if (!is_job_queued) {
      is_job_queued = true;
      loop.queue_job({callback_kind::mutation_observers, none, none, site});
    }
  }

  /// For takeRecords and disconnect.
  constexpr void drop_records(int id) { observers[id].has_records = 0; }

  /// DOM, "notify mutation observers". Both engines go by the order of creation.
  template <class Guest>
  constexpr void notify(Guest& guest) {
    is_job_queued = false;
    vector<int> pending;
    for (int id = 0; id < observers.size; ++id)
      if (observers[id].has_records != 0) pending.push(id);
    for (const int id : pending)
      if (observers[id].has_records != 0 && guest.loop.running()) {
        drop_records(id);
        guest.run(callback{observers[id].work}, false);
      }
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(observers, is_job_queued);
  }
};

}  // namespace tickwise::engine
