#pragma once

#include <tickwise/support/vector.hpp>
#include <tickwise/time/moment.hpp>

namespace tickwise::engine {

/// Stretches of a run's time that no stall can join. Each event lies in one together with all that led to it
/// since the script. In a *calm* era nothing races, so all that happens there has one result in any order.
template <class Guest>
class era_list {
 public:
  constexpr void add(millis first, millis last, bool has_race) {
    era joined{first, last, has_race ? 1 : 0};
    int kept = 0;
    for (const era& each : all_)
      if (each.last + any_leeway < first || last + any_leeway < each.first)
        all_[kept++] = each;
      else
        joined = {smaller(joined.first, each.first), larger(joined.last, each.last),
                  joined.has_race | each.has_race};
    all_.size = kept;
    all_.push(joined);
  }

  /// Whether the two times lie in one calm era.
  constexpr bool are_calm(millis one, millis other) const {
    for (const era& each : all_)
      if (each.first <= smaller(one, other) && larger(one, other) <= each.last) return each.has_race == 0;
    return false;
  }

  constexpr bool has_calm() const {
    for (const era& each : all_)
      if (each.has_race == 0) return true;
    return false;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(all_);
  }

 private:
  struct era {
    millis first, last;
    long long has_race;
  };

  vector<era> all_;
};

}  // namespace tickwise::engine
