#pragma once

#include <tickwise/support/meter.hpp>
#include <tickwise/support/vector.hpp>
#include <tickwise/time/moment.hpp>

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
    int free;       // 1 if passing its cause costs no stall
    int is_used;    // by a close comparison or a wait
    int allowance;  // see lateness.hpp
    int drift;      // its allowance and those of all its causes
  };
  /// `early + gap <= late`.
  struct bound {
    millis gap;
    int early, late, flow;
    int next_from_early, next_from_late;
    int is_cause;  // of `late`
  };

  struct link {
    millis distance;  // how far the new bound's late end can move before this point has to
    int through;      // the bound that would move it
    int first_from_early, first_from_late;
    int unused;
  };

  vector<point> points;
  vector<bound> bounds;
  millis stall = 0;
  // For `impose` alone. They are public so that this is an aggregate, which GCC initialises in one store.
  vector<link> graph;
  vector<int> reached;
  int linked = 0;

  constexpr millis operator[](moment time) const { return points.items[time.point].time + time.offset; }

  /// Adds `early <= late`. False if that takes more than `budget` of stall; the times are then unusable.
  constexpr bool impose(moment early, moment late, millis budget, long long& steps) {
    const int added = add_bound(early, late, 0);
    millis missing = (*this)[early] - (*this)[late];
    if (missing > 0) link_bounds(steps);
    while (missing > 0) {
      bound& unmet = bounds.items[added];
      reach_from(unmet, missing, steps);
      const millis slack = graph.items[unmet.early].distance;
      const millis delay = slack < missing ? slack : missing;
      stall += delay * unmet.flow;
      missing -= delay;
      if (stall > budget || (missing > 0 && !send_flow(unmet))) return false;
      for (int i = 0; i < reached.size; ++i) {
        millis& distance = graph.items[reached.items[i]].distance;
        points.items[reached.items[i]].time += distance < delay ? delay - distance : 0;
        distance = unbounded;
      }
    }
    return true;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(points, stall, bounds, graph, linked);
  }

 private:
  constexpr int add_bound(moment early, moment late, int flow, int is_cause = 0) {
    return bounds.push({early.offset - late.offset, static_cast<int>(early.point),
                        static_cast<int>(late.point), flow, none, none, is_cause});
  }

  // Most runs never flip a comparison, so the graph is built only when one does.
  constexpr void link_bounds(long long& steps) {
    graph.reserve(points.capacity);
    bounds.reserve(2 * points.capacity);
    reached.reserve(points.capacity);
    steps += 3 * price::item * (points.size - graph.size);
    for (int i = graph.size; i < points.size; ++i) {
      graph.push({unbounded, none, none, none, 0});
      if (i > 0) add_bound(points.items[i].cause, {i, 0}, points.items[i].free == 0 ? 1 : 0, 1);
    }
    for (; linked < bounds.size; ++linked) {
      bound& each = bounds.items[linked];
      each.next_from_early = graph.items[each.early].first_from_early;
      each.next_from_late = graph.items[each.late].first_from_late;
      graph.items[each.early].first_from_early = graph.items[each.late].first_from_late = linked;
    }
  }

  // Delaying a point pushes the later ends of its bounds, and drags the earlier ends of those with flow.
  constexpr void reach_from(const bound& unmet, millis missing, long long& steps) {
    link* const links = graph.items;
    const bound* const all = bounds.items;
    reached.size = 0;
    reached.push(unmet.late);
    links[unmet.late].distance = 0;
    for (int next = 0; next < reached.size; ++next) {
      steps += price::entry;
      const int at = reached.items[next];
      // Nothing beyond the bound's early end will move.
      if (at == unmet.early || links[at].distance > links[unmet.early].distance) continue;
      const millis start = links[at].distance - points.items[at].time;
      for (int i = links[at].first_from_early; i != none; i = all[i].next_from_early) {
        const int late = all[i].late;
        const millis further = start + points.items[late].time - all[i].gap;
        if (further < missing && further < links[late].distance) {
          links[late].distance = further;
          links[late].through = i;
          reached.push(late);
        }
      }
      if (links[unmet.early].distance == 0) return;
      for (int i = links[at].first_from_late; i != none; i = all[i].next_from_late) {
        const int early = all[i].early;
        if (all[i].flow > 0 && all + i != &unmet && links[at].distance < links[early].distance) {
          links[early].distance = links[at].distance;
          links[early].through = i;
          reached.push(early);
        }
      }
    }
  }

  // A cycle that only pushes cannot be paid for at any price.
  constexpr bool send_flow(bound& added) {
    bool drags = false;
    for (int at = added.early; at != added.late;) {
      bound& step = bounds.items[graph.items[at].through];
      if (step.late == at) {
        ++step.flow;
        at = step.early;
      } else {
        --step.flow;
        at = step.late;
        drags = true;
      }
    }
    return drags && ++added.flow <= points.size;
  }
};

}  // namespace tickwise::engine
