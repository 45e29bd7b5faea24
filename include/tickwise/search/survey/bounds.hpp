#pragma once

#include <tickwise/search/answer.hpp>

namespace tickwise::engine {

/// The outcomes that a program might have, each with the least stall that it might take.
template <class Guest>
class possible_outcomes {
 public:
  constexpr int size() const { return all_.size; }

  constexpr void add(const outcome& result, millis stall) {
    int& index = by_key_[key_of(result)];
    if (index == none) index = all_.push({key_of(result), unbounded});
    all_[index].least_stall = smaller(all_[index].least_stall, stall);
  }

  /// `unbounded` if it is not among them.
  constexpr millis least_stall_of(const outcome& result) const {
    const int index = by_key_.find(key_of(result));
    return index == none ? unbounded : all_[index].least_stall;
  }

  /// An order that was not foreseen shows that the program can tell a survey from a real run.
  constexpr bool include(const order_list& orders) const {
    for (const order_list::record& each : orders.records)
      if (const int index = by_key_.find(each.key); index == none || all_[index].least_stall == unbounded)
        return false;
    return true;
  }

  /// Whether these orders of real runs are all that there are, each with its least stall.
  constexpr bool are_met_by(const order_list& orders, const index_map& by_outcome) const {
    if (orders.size() != all_.size) return false;
    for (const bound& each : all_) {
      const int index = by_outcome.find(each.key);
      if (index == none || orders.records[index].stall > each.least_stall) return false;
    }
    return true;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(all_, by_key_);
  }

 private:
  struct bound {
    hash_code key;
    millis least_stall;
  };

  static constexpr hash_code key_of(const outcome& result) {
    hasher hash;
    hash_outcome(result, hash);
    return hash.code;
  }

  vector<bound> all_;
  index_map by_key_;
};

}  // namespace tickwise::engine
