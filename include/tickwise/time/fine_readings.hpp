#pragma once

#include <tickwise/time/clock.hpp>

namespace tickwise::engine {

/// Readings of a clock that has fractions of a millisecond, such as `performance.now()`.
///
/// Each lies anywhere within the millisecond of a point of the loop's clock. The program's comparisons bound
/// their differences. Such bounds can all be met exactly if they agree among themselves, and if every bound
/// that follows from them holds of the points once it is rounded down and one millisecond is added.
class fine_readings {
 public:
  using nanos = long long;
  static constexpr nanos per_milli = 1'000'000;

  /// Whether `a - b <= most`, forking if the budget allows both answers.
  constexpr bool differ_by_at_most(symbolic_clock& clock, int a, int b, nanos most) {
    const bool may_hold = is_possible(clock, {a, b, most}), may_fail = is_possible(clock, {b, a, -most - 1});
    const bool usually = (clock.nominal({a, 0}) - clock.nominal({b, 0})) * per_milli <= most;
    const bool is_open = may_hold && may_fail;
    const bool holds = is_open ? usually == (clock.asked->choose(2, question::program) == 0) : may_hold;
    const bound met = holds ? bound{a, b, most} : bound{b, a, -most - 1};
    if (is_open) require(clock, met);
    const millis next = clock.nominal({met.a, 1}) - clock.nominal({met.b, 0}), edge = rounded_down(met.most);
    clock.note_awaited(met.a, {met.b, next > edge ? next : edge});
    return holds;
  }

  /// A frame's time is such a reading too, and a whole frame after the last.
  constexpr void note_frame(moment time, millis apart) {
    if (frames_.size == 0 || frames_.back() != time.point) frames_.push(static_cast<int>(time.point));
    frame_length_ = apart;
  }

  /// A busy-wait that ends at least `span` after the reading `start`.
  constexpr void spin(symbolic_clock& clock, int start, nanos span) {
    const millis least = -rounded_down(-span) - 1;
    clock.spin_until(clock.any_time({start, least}, span % per_milli == 0 ? 1 : 2));
    const bound ended{start, static_cast<int>(clock.read_finely().point), -span};
    require(clock, ended);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(bounds_, frames_, frame_length_);
  }

 private:
  /// `a - b <= most`, for the readings at these points.
  struct bound {
    int a, b;
    nanos most;
  };
  struct distance {
    int point;
    nanos most;
  };

  static constexpr nanos unlimited = 1LL << 61;

  static constexpr millis rounded_down(nanos span) {
    return span / per_milli - (span % per_milli < 0 ? 1 : 0);
  }
  static constexpr moment limit_of(bound each) { return {each.b, rounded_down(each.most) + 1}; }

  constexpr bool is_frame(int point) const {
    int at = frames_.size;
    while (at > 0 && frames_[at - 1] > point) --at;
    return at > 0 && frames_[at - 1] == point;
  }

  /// The most that each reading which a bound names can exceed `from` by or, `backwards`, fall short of it.
  constexpr vector<distance> distances(symbolic_clock& clock, int from, int other, bool backwards) const {
    vector<distance> all;
    const auto place_of = [&](int point) {
      for (int i = 0; i < all.size; ++i)
        if (all[i].point == point) return i;
      return all.push({point, point == from ? 0 : unlimited});
    };
    place_of(from);
    place_of(other);
    vector<bound> edges;
    for (const bound& each : bounds_) edges.push({place_of(each.a), place_of(each.b), each.most});
    for (int i = 0; i < all.size; ++i)
      for (int j = 0; j < all.size; ++j) {
        const int earlier = all[i].point, later = all[j].point;
        if (earlier >= later) continue;
        if (clock.is_reading(earlier) && clock.is_reading(later)) edges.push({i, j, 0});
        if (is_frame(earlier) && is_frame(later)) edges.push({i, j, -frame_length_ * per_milli});
      }
    for (bool has_changed = true; has_changed;) {
      has_changed = false;
      clock.charge(price::item * edges.size);
      for (const bound& edge : edges) {
        const nanos known = all[backwards ? edge.a : edge.b].most;
        nanos& reached = all[backwards ? edge.b : edge.a].most;
        if (known == unlimited || known + edge.most >= reached) continue;
        reached = known + edge.most;
        has_changed = true;
      }
    }
    return all;
  }

  constexpr bool is_possible(symbolic_clock& clock, bound tried) const {
    if (!clock.perhaps({tried.a, 0}, limit_of(tried))) return false;
    if (!clock.perhaps({tried.b, 0}, limit_of({tried.b, tried.a, -tried.most - 1}))) return true;
    const nanos back = distances(clock, tried.a, tried.b, false)[1].most;
    return back == unlimited || back + tried.most >= 0;
  }

  constexpr void require(symbolic_clock& clock, bound added) {
    const vector<distance> after = distances(clock, added.a, added.b, false);
    const vector<distance> before = distances(clock, added.b, added.a, true);
    bounds_.push(added);
    clock.add_to_history((1LL * added.a << 32 | added.b) ^ added.most << 12);
    for (const distance a : after)
      for (const distance b : before)
        if (a.most != unlimited && b.most != unlimited)
          clock.require({a.point, 0}, limit_of({a.point, b.point, a.most + added.most + b.most}));
  }

  vector<bound> bounds_;
  vector<int> frames_;
  millis frame_length_ = 0;
};

}  // namespace tickwise::engine
