#pragma once

#include <tickwise/loop/handles.hpp>
#include <tickwise/scenario/value.hpp>

namespace tickwise::engine {

/// Hashes all that a run of a scenario can still reach. Promises and handles are numbered as they are met, so
/// that equal states hash alike whatever their history.
template <class Runner>
class scenario_walk {
 public:
  constexpr scenario_walk(const Runner& state, hasher& into) : runner_(state), hash_(into) {}

  constexpr void add(const callback& work) {
    hash_.add(static_cast<int>(work.kind));
    if (work.kind == callback_kind::guest) {
      hash_.add(runner_.scenario_.twin_of(work.target));
      if (work.target < 0) return hash_.add(work.data);
      add_promise(work.data);
    } else if (work.kind == callback_kind::reaction) {
      add_reaction(work.target);
    } else if (work.kind == callback_kind::thenable) {
      add(runner_.promises.adoptions[work.target].thenable);
      add_promise(work.data);
    } else {
      add_promise(work.target);
    }
  }

  constexpr void add(handle named) {
    if (named.id == none) return hash_.add(none);
    int& number = numbers_[key_of(named)];
    if (number == none) number = met_.push(named);
    hash_.add(number);
    runner_.loop.cost.steps += price::entry + price::item;
  }

  /// The number that the walk gave it, or `none` if it did not meet it.
  constexpr int number_of(handle named) { return named.id == none ? none : numbers_[key_of(named)]; }
  constexpr int number_of_promise(int id) { return number_of({promise, id}); }

  constexpr void finish() {
    for (int i = 0; i < runner_.variables_.size; ++i)
      if (runner_.scenario_.variables[i].is_read_later != 0) add(runner_.variables_[i]);
    for (const value& each : runner_.listeners_) add(each);
    for (const value& each : runner_.waiters_) add(each);
    hash_.add(runner_.state_);
    for (const int count : runner_.counters_) hash_.add(count);
    for (const auto& each : runner_.observers.observers) add(each.work);
    for (const int id : runner_.promises.newly_rejected) add_promise(id);
    for (const int id : runner_.promises.handled_late) add_promise(id);
    runner_.loop.cost.steps += price::word * runner_.variables_.size;
    for (int i = 0; i < met_.size; ++i) visit(met_[i]);
    // An async function that nothing can resume is out of the walk's reach, and yet makes the run hang.
    hash_.add(runner_.suspended_ > resumable_ + runner_.waiters_.size);
  }

 private:
  using value = scenario_value;
  using type = value::type;

  // A promise is numbered as a handle of no kind.
  static constexpr handle_kind promise = handle_kind::nothing;

  static constexpr hash_code key_of(handle named) {
    return static_cast<hash_code>(named.id) * 4 + static_cast<unsigned>(named.kind);
  }

  constexpr void add_promise(int id) { add(handle{promise, id}); }

  constexpr void add(const value& any) {
    hash_.add(static_cast<int>(any.is));
    add_promise(any.executor);
    add_promise(any.async);
    if (Runner::promise_of(any) != none || any.is == type::resolver) return add_promise(any.id);
    if (any.is == type::timer) return add(handle{handle_kind::timer, any.id});
    if (any.is == type::immediate || any.is == type::frame_request)
      return add(handle{handle_kind::task, any.id});
    hash_.add(any.is < type::error ? any.id : runner_.scenario_.twin_of(any.id));
  }

  constexpr void add_reaction(int id) {
    const auto& reaction = runner_.promises.reactions[id];
    if (reaction.on_fulfilled.is == type::continuation) ++resumable_;
    add(reaction.on_fulfilled);
    add(reaction.on_rejected);
    add_promise(reaction.source);
    add_promise(reaction.derived);
  }

  constexpr void visit(handle met) {
    if (met.kind != promise) {
      hash_handle(runner_.loop, met, hash_);
      return add(revivable_work(runner_.loop, met));
    }
    const auto& record = runner_.promises.records[met.id];
    hash_.add(static_cast<int>(record.state) * 4 + record.handled * 2 + record.reported);
    add(record.result);
    for (int at = record.first_reaction; at != none; at = runner_.promises.reactions[at].next)
      add_reaction(at);
  }

  const Runner& runner_;
  hasher& hash_;
  index_map numbers_;
  vector<handle> met_;
  int resumable_ = 0;
};

}  // namespace tickwise::engine
