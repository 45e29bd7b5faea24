#pragma once

#include <tickwise/search/answer.hpp>
#include <tickwise/search/survey/events.hpp>
#include <tickwise/search/survey/knowledge.hpp>

namespace tickwise::engine {

/// The fingerprint of a survey's run between two events. Besides the program's state it covers the records
/// that can still race, or a merged run would hide a race of its own.
template <class Guest>
struct survey_hash {
  using event = deferred<waiting_event, Guest>;

  Guest& guest;
  waiting_events<Guest>& events;
  race_history<Guest>& history;
  const survey_knowledge<Guest>& known;
  const time_window& latest_fired;
  const deferred<event_loop, Guest>& loop = guest.loop;

  /// Adds to `hash`, and drops from the history what can no longer race.
  constexpr hash_code of_all(hasher hash) {
    const vector<event*> sorted = sorted_events();
    auto walk = guest.begin_walk(hash);
    if constexpr (requires { walk.ignores_time; }) walk.ignores_time = true;
    for (const event* const each : sorted) {
      walk.add(work_of(loop, each->name));
      walk.add(each->name);
      if constexpr (requires { walk.add_reading(0); }) walk.add_reading(stand_in_of(each->name));
      hash_event(*each, sorted, hash);
    }
    walk.finish();
    hash_outcome(loop.result, hash);
    hash.add(loop.node.open_handles * 4 + loop.page.engine);
    loop.cost.steps += price::entry * (4 + 3 * sorted.size / 2) + price::word * loop.result.lines.size;
    hash.add(static_cast<long long>(
        history.condense(sorted, loop.cost.steps, [&](place where) { return name_in(walk, where); })));
    return hash.code;
  }

  /// In an order that depends only on the state. The script is the same in every run.
  constexpr vector<event*> sorted_events() {
    vector<event*> sorted;
    vector<hash_code> keys;
    int fixed = 0;
    while (fixed < events.all.size && events.all.items[fixed].parent == 0) ++fixed;
    for (event& each : events.all) {
      const bool needs_key = sorted.size >= fixed && events.all.size > fixed + 1;
      const hash_code key = needs_key ? guest.sketch(work_of(loop, each.name)) : 0;
      int at = sorted.push(&each);
      for (keys.push(key); at > fixed && keys[at - 1] > key; --at) {
        sorted[at] = sorted[at - 1];
        keys[at] = keys[at - 1];
      }
      sorted[at] = &each;
      keys[at] = key;
    }
    return sorted;
  }

  constexpr void hash_event(const event& each, const vector<event*>& sorted, hasher& hash) {
    hash.add(static_cast<long long>(each.join_mark) + keeps_alive(loop, each.name));
    for (int rank = 0; (each.after != none || each.shorter_timers > 0) && rank < sorted.size; ++rank)
      if (sorted[rank]->serial == each.after || events.is_behind_shorter(loop, *sorted[rank], each))
        hash.add(rank);
    if (each.name.kind == handle_kind::request)
      hash.add(loop.completions[loop.completions.index_of(each.name.id)].lane);
    if (each.name.kind == handle_kind::task) hash.add(loop.tasks.tasks[each.name.id].queue);
    if (!known.is_timed) return;
    const time_window& when = keeps_alive(loop, each.name) ? each.when : latest_fired;
    hash.add(each.when.earliest << 24 ^ each.when.wakeups);
    hash.add(each.when.latest + 3 * when.latest);
  }

  constexpr int stand_in_of(handle named) const {
    return named.kind == handle_kind::timer ? loop.timers.timers[named.id].stand_in : none;
  }

  /// What a place is called in every equal state, or 0 if it is dead.
  constexpr hash_code name_in(auto& walk, place where) const {
    const int id = static_cast<int>(where.holder);
    int number = id;
    if (const place_kind kind = kind_of(where); kind == place_kind::guest) {
      if constexpr (requires { walk.number_of(where); }) number = walk.number_of(where);
    } else if (kind == place_kind::promise) {
      number = guest.promises.is_live(where) ? walk.number_of_promise(id) : none;
      where.key %= guest.promises.aspects;
    } else if (const handle named{static_cast<handle_kind>(where.key), id}; kind == place_kind::event) {
      number = walk.number_of(named);
      if constexpr (requires { walk.add_reading(0); })
        if (const int stand_in = stand_in_of(named); stand_in != none)
          number = walk.number_of_reading(stand_in);
      // A browser's program holds a task by a number, which the walk cannot tell from any other.
      if (loop.is_browser() && named.kind == handle_kind::task && number == none) number = -2 - id;
    }
    if (number == none) return 0;
    hasher name;
    name.add(number * 8LL + static_cast<int>(kind_of(where)));
    name.add(static_cast<long long>(where.key));
    return name.code | 1U;
  }
};

}  // namespace tickwise::engine
