#pragma once

#include <tickwise/loop/driver.hpp>
#include <tickwise/support/hash.hpp>
#include <tickwise/support/meter.hpp>

namespace tickwise::engine {

/// When something happens if nothing stalls, whatever chance and other threads decide.
struct time_window {
  millis earliest = 0, latest = 0;
  millis wakeups = 0;  // of the loop on the way there, each of which may be routinely late

  constexpr void postpone_to(const time_window& other) {
    earliest = larger(earliest, other.earliest);
    latest = larger(latest, other.latest);
    wakeups = larger(wakeups, other.wakeups);
  }
};

/// How far a run can fall behind its windows.
struct time_slack {
  millis budget = unbounded, per_wakeup = 0;

  constexpr millis last_chance(const time_window& when) const {
    return when.latest + per_wakeup * when.wakeups + budget;
  }
};

/// What a run's quiet events have accessed, and what surely came before what.
///
/// A *part* is a stretch of one event. It follows its causes, theirs in turn, and whatever is over by the
/// time it can begin. An access races with one that it conflicts with and does not follow.
template <class Guest>
class race_history {
 public:
  time_slack slack;

  /// Adds a part to a list of causes, which starts as `none`.
  constexpr int with_cause(int causes, int cause) { return links_.push({cause, causes}); }

  constexpr int current() const { return parts_.size - 1; }
  constexpr const time_window& now() const { return parts_.items[parts_.size - 1].when; }

  constexpr void begin_event(const time_window& when, int causes) {
    parts_.push({when, causes, ++visit_});
    unvisited_.size = 0;
    visit_causes(causes);
  }

  constexpr void begin_part() { parts_.push({now(), with_cause(none, current()), visit_}); }

  /// Everything from now on follows what the current event follows.
  constexpr void leave_causes_behind(long long& steps) { reach_back_to(0, steps, true); }
  constexpr void forget_all() {
    for (part& each : parts_) each.causes = is_behind;
  }

  /// Calls `race(mark)` for each recorded access that this one races with. Unless `mark` is 0 it is recorded.
  constexpr void access(place where, access_kind how, hash_code mark, long long& steps, const auto& race) {
    last_recorded_ = none;
    if (mark == 0 && places_.size == 0) return;
    const int id = mark == 0 ? places_by_key_.find(key_of(where)) : index_of(where);
    if (id == none) return;
    int* const newest = places_.items[id].newest;
    hash_code& shuffled_by = places_.items[id].shuffled_by;
    if (how == access_kind::read && shuffled_by != 0) race(shuffled_by);
    if (how == access_kind::insert) {
      how = access_kind::add;
      for (int at = newest[static_cast<int>(how)]; at != none && shuffled_by == 0;
           at = records_.items[at].older)
        if (!follows(records_.items[at].part, steps)) shuffled_by = records_.items[at].mark;
    }
    for (int kind = 0; kind < kind_count; ++kind)
      if (kind != static_cast<int>(how) || how == access_kind::write)
        for (int at = newest[kind]; at != none; at = records_.items[at].older)
          if (!follows(records_.items[at].part, steps)) race(records_.items[at].mark);
    if (mark == 0) return;
    last_recorded_ = id;
    if (how == access_kind::write) newest[0] = newest[1] = newest[2] = none;
    int& own = newest[static_cast<int>(how)];
    if (own == none || records_.items[own].part != current()) own = records_.push({mark, current(), own});
  }

  /// The mark of an insertion there that could have come after another, or 0.
  constexpr hash_code shuffler_of(place where) const {
    const int id = places_.size == 0 ? none : places_by_key_.find(key_of(where));
    return id == none ? 0 : places_.items[id].shuffled_by;
  }

  /// The last access may turn out to be an input of a join.
  constexpr void note_input() {
    if (last_recorded_ != none) places_.items[last_recorded_].is_input = 1;
  }

  /// Calls `input(window, mark)` for each change of the place that the current part does not follow, and adds
  /// to `causes` what a join of those follows.
  constexpr void for_unordered_changes(place where, long long& steps, int& causes, const auto& input) {
    const int id = records_.size == 0 ? none : places_by_key_.find(key_of(where));
    if (id == none) return;
    for_changes(places_.items[id], [&](const record& each) {
      if (follows(each.part, steps)) return;
      causes = with_cause(causes == none ? places_.items[id].causes : causes, each.part);
      input(parts_.items[each.part].when, each.mark);
    });
  }

  /// Between events: hashes the records that can still race, with which of the waiting events follow each,
  /// and drops the rest. `events` has pointers to those in an order that depends only on the state, and
  /// `name_of(place)` is 0 for a place that is dead.
  template <class Event>
  constexpr hash_code condense(const vector<Event*>& events, long long& steps, const auto& name_of) {
    race_history kept;
    kept.slack = slack;
    vector<followers> all;
    if (records_.size > 0) all.resize(parts_.size);
    const auto add_follower = [&](const time_window& when, int causes, int index, hash_code name) {
      begin_event(when, causes);
      for (int id = all.size; id-- > 0;)
        if (parts_.items[id].causes != is_behind && follows(id, steps)) {
          all.items[id].events += index < events.size ? 1 : 0;
          all.items[id].names += name;
          all.items[id].first = with_cause(all.items[id].first, index);
        }
      --parts_.size;
    };
    for (int rank = 0; rank < events.size && all.size > 0; ++rank)
      add_follower(events[rank]->when, events[rank]->causes, rank, name_of_rank(rank));
    // A join that is yet to be made will follow its inputs, and what they follow.
    vector<place> joins;
    for (const accessed& each : places_) {
      int causes = each.causes;
      bool is_open = false;
      if (each.is_input != 0)
        for_changes(each, [&](const record& input) {
          causes = with_cause(causes, input.part);
          is_open |= is_live(input.part, all, events.size);
        });
      if (const hash_code name = is_open ? name_of(each.where) : 0; name != 0)
        add_follower({}, causes, events.size + joins.push(each.where), name);
    }
    hash_code sum = 0;
    for (const accessed& each : places_) {
      steps += price::character;
      hash_code name = each.shuffled_by == 0 ? 0 : name_of(each.where);
      if (name != 0) {
        const int id = kept.index_of(each.where);
        kept.places_.items[id].shuffled_by = each.shuffled_by;
        sum += name;
      }
      for (int kind = 0; kind < kind_count; ++kind)
        for (int at = each.newest[kind]; at != none; at = records_.items[at].older) {
          const record& made = records_.items[at];
          followers& after = all.items[made.part];
          if (!is_live(made.part, all, events.size)) continue;
          if (name == 0) name = name_of(each.where);
          if (name != 0)
            sum += kept.keep(each.where, kind, made.mark, parts_.items[made.part].when, after, name);
          steps += price::entry;
        }
    }
    for (Event* const each : events) each->causes = none;
    for (const followers& each : all)
      for (int at = each.first; each.kept != none && at != none; at = links_.items[at].next) {
        const int index = links_.items[at].part;
        int& causes =
            index < events.size ? events[index]->causes : kept.inputs_at(joins[index - events.size]);
        causes = kept.with_cause(causes, each.kept);
      }
    kept.alike_ = {};
    *this = static_cast<race_history&&>(kept);
    return sum;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(slack, parts_, links_, records_, places_, places_by_key_, unvisited_, visit_);
  }

 private:
  static constexpr int kind_count = 3;
  static constexpr int is_behind = -2;  // in place of a part's causes

  struct part {
    time_window when;
    int causes;
    int visit;  // equal to `visit_` if the current event is known to follow it
  };
  struct link {
    int part, next;
  };
  struct record {
    hash_code mark;  // that would make the access contended
    int part, older;
  };
  struct accessed {
    place where;
    hash_code shuffled_by = 0;  // the mark of an insertion that could have come after another
    int newest[kind_count]{none, none, none};
    int is_input = 0;
    int causes = none;  // of its records, where condensing has cut them off
    int unused = 0;
  };
  struct followers {
    hash_code names = 0;  // summed
    int events = 0, first = none;
    int kept = none;  // the part's index after condensing
  };

  static constexpr hash_code key_of(place where) {
    return where.key * 0xff51afd7ed558ccdULL + static_cast<hash_code>(where.holder) * 0x9e3779b97f4a7c15ULL;
  }

  constexpr int index_of(place where) {
    int& id = places_by_key_[key_of(where)];
    return id != none ? id : id = places_.push({where});
  }

  static constexpr hash_code name_of_rank(int rank) {
    hasher name;
    name.add(rank);
    return name.code;
  }

  constexpr int& inputs_at(place where) {
    const int id = index_of(where);
    places_.items[id].is_input = 1;
    return places_.items[id].causes;
  }

  constexpr void for_changes(const accessed& at, const auto& visit) const {
    for (int kind = static_cast<int>(access_kind::write); kind < kind_count; ++kind)
      for (int id = at.newest[kind]; id != none; id = records_.items[id].older) visit(records_.items[id]);
  }

  /// A record is dead once every waiting event follows it.
  constexpr bool is_live(int id, const vector<followers>& all, int events) const {
    return parts_.items[id].causes != is_behind && all.items[id].events < events;
  }

  constexpr void visit_causes(int causes) {
    for (int at = causes; at >= 0; at = links_.items[at].next) {
      const int cause = links_.items[at].part;
      if (parts_.items[cause].visit == visit_) continue;
      parts_.items[cause].visit = visit_;
      unvisited_.push(cause);
    }
  }

  // Causes are older than their effects, so nothing older than `oldest` leads to it.
  constexpr void reach_back_to(int oldest, long long& steps, bool leaves_behind = false) {
    for (int i = 0; i < unvisited_.size;) {
      const int id = unvisited_.items[i];
      steps += price::item;
      if (id < oldest) {
        ++i;
        continue;
      }
      unvisited_.items[i] = unvisited_.items[--unvisited_.size];
      visit_causes(parts_.items[id].causes);
      if (leaves_behind) parts_.items[id].causes = is_behind;
    }
  }

  constexpr bool follows(int id, long long& steps) {
    const part& earlier = parts_.items[id];
    steps += price::item;
    if (earlier.visit == visit_ || earlier.causes == is_behind ||
        slack.last_chance(earlier.when) < now().earliest)
      return true;
    reach_back_to(id + 1, steps);
    return earlier.visit == visit_;
  }

  /// Returns the record's share of the hash, which is 0 if an equal one has been kept.
  constexpr hash_code keep(place where, int kind, hash_code mark, const time_window& when, followers& after,
                           hash_code name) {
    hasher hash;
    hash.add(static_cast<long long>(after.names));
    hash.add(static_cast<long long>(name));
    hash.add(kind);
    if (slack.budget != unbounded) {
      hash.add(slack.last_chance(when));
      hash.add(when.earliest);
    }
    int& known = alike_[hash.code];
    if (known != none) return 0;
    if (after.kept == none) after.kept = parts_.push({when, none, 0});
    const int id = index_of(where);
    int& newest = places_.items[id].newest[kind];
    known = newest = records_.push({mark, after.kept, newest});
    return hash.code;
  }

  vector<part> parts_;
  vector<link> links_;
  vector<record> records_;
  vector<accessed> places_;
  index_map places_by_key_;
  index_map alike_;        // while it is being condensed into
  vector<int> unvisited_;  // causes of the current event whose own causes have not been looked at
  int visit_ = 0;
  int last_recorded_ = none;  // a place
};

}  // namespace tickwise::engine
