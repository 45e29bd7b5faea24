#pragma once

#include <tickwise/loop/moment.hpp>
#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// The cheapest times that satisfy every bound met so far in a run.
///
/// A point is its cause plus a stall, or is free. Minimising the total stall under bounds on differences is
/// the dual of a minimum-cost flow, in which each cause carries one unit. `impose` keeps the times optimal
/// by successive shortest paths: it delays what is free to move, and when the bound's own earlier end would
/// have to move too, it sends a unit of flow round that cycle and pays for the rest of the delay.
struct timing {
  struct point {
    millis time;
    moment cause;
    millis worked;  // the busy time before this reading of the clock, or `none` for any other point
    millis free;    // 1 if passing its cause costs no stall
  };

  vector<point> points;
  millis stall = 0;

  constexpr millis operator[](moment time) const { return points.items[time.point].time + time.offset; }
  constexpr int bound_count() const { return bounds_.size; }

  /// Adds `early <= late`. False if that takes more than `budget` of stall; the times are then unusable.
  constexpr bool impose(moment early, moment late, millis budget, long long& steps) {
    const int added = add_bound(early, late, 0);
    for (millis missing = (*this)[early] - (*this)[late]; missing > 0;) {
      link_bounds(steps);
      const vector<reach> reached = reach_from(bounds_[added], missing, steps);
      const millis delay = reached[bounds_[added].early].distance;
      for (int i = 0; i < points.size; ++i)
        if (reached.items[i].distance < delay) points.items[i].time += delay - reached.items[i].distance;
      stall += delay * bounds_[added].flow, missing -= delay;
      if (stall > budget || (missing > 0 && !send_flow(bounds_[added], reached))) return false;
    }
    return true;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(points, stall, bounds_, links_, linked_);
  }

 private:
  struct bound {
    millis gap;
    int early, late, flow;
    int next_from_early, next_from_late;
    int unused;
  };
  struct link {
    int first_from_early = none, first_from_late = none;
  };
  struct reach {
    millis distance;  // how far the new bound's late end can move before this point has to
    int through;
  };

  constexpr int add_bound(moment early, moment late, int flow) {
    return bounds_.push({early.offset - late.offset, static_cast<int>(early.point),
                         static_cast<int>(late.point), flow, none, none, 0});
  }

  // Most runs never flip a comparison, so the graph is built only when one does.
  constexpr void link_bounds(long long& steps) {
    for (int i = links_.size; i < points.size; links_.push({}), ++i)
      if (i > 0) add_bound(points.items[i].cause, {i, 0}, points.items[i].free == 0 ? 1 : 0), steps += 16;
    for (; linked_ < bounds_.size; ++linked_) {
      bound& each = bounds_.items[linked_];
      each.next_from_early = links_.items[each.early].first_from_early;
      each.next_from_late = links_.items[each.late].first_from_late;
      links_.items[each.early].first_from_early = links_.items[each.late].first_from_late = linked_;
    }
  }

  // Delaying a point pushes the later ends of its bounds, and drags the earlier ends of those with flow.
  constexpr vector<reach> reach_from(const bound& added, millis missing, long long& steps) const {
    vector<reach> reached;
    vector<int> open;
    reached.resize(points.size, {missing, none});
    reached[added.late].distance = 0, open.push(added.late), steps += 40 + 4 * points.size;
    for (int next = 0; next < open.size; ++next, steps += 24) {
      const int at = open.items[next];
      if (at == added.early) continue;
      const millis distance = reached.items[at].distance;
      for (int i = links_.items[at].first_from_early; i != none; i = bounds_.items[i].next_from_early) {
        const int late = bounds_.items[i].late;
        const millis further =
            distance + points.items[late].time - points.items[at].time - bounds_.items[i].gap;
        if (further < reached.items[late].distance) reached.items[late] = {further, i}, open.push(late);
      }
      for (int i = links_.items[at].first_from_late; i != none; i = bounds_.items[i].next_from_late) {
        const int early = bounds_.items[i].early;
        if (bounds_.items[i].flow > 0 && &bounds_.items[i] != &added &&
            distance < reached.items[early].distance)
          reached.items[early] = {distance, i}, open.push(early);
      }
    }
    return reached;
  }

  // A cycle that only pushes cannot be paid for at any price.
  constexpr bool send_flow(bound& added, const vector<reach>& reached) {
    bool drags = false;
    for (int at = added.early; at != added.late;) {
      bound& step = bounds_[reached[at].through];
      if (step.late == at) {
        ++step.flow, at = step.early;
      } else {
        --step.flow, at = step.late, drags = true;
      }
    }
    return drags && ++added.flow <= points.size;
  }

  vector<bound> bounds_;
  vector<link> links_;
  int linked_ = 0;
};

}  // namespace tickwise::engine
