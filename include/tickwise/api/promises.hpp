#pragma once

#include <tickwise/loop/event_loop.hpp>
#include <tickwise/support/pool.hpp>

// https://tc39.es/ecma262/#sec-promise-objects, and https://tc39.es/ecma262/#await

namespace tickwise::engine {

template <class Value>
struct call_result {
  Value value{};
  bool threw = false;
};

enum class promise_state : int { pending, fulfilled, rejected };

/// `Value` must have no padding, and be aligned to at most 8 bytes.
template <class Value>
class promises {
 public:
  struct promise {
    Value result{};
    promise_state state = promise_state::pending;
    int first_reaction = none, last_reaction = none;
    int site = 0;  // the line that rejected it
    int handled = 0;
    int reported = 0;       // the host has called it unhandled
    long long made_in = 0;  // which callback of the run
  };

  struct reaction {
    Value on_fulfilled{}, on_rejected{};
    int source = none;
    int derived = none;  // settled with the handler's result
    int next = none;
    int site = 0;
  };

  struct adoption {
    Value thenable{}, then{};
  };

  // A guest that collects garbage may free these, so an id says nothing of a record's age.
  pool<promise> records{};
  pool<reaction> reactions{};
  pool<adoption> adoptions{};
  vector<int> newly_rejected;  // with no handler
  vector<int> handled_late;

  /// The remainder of a place's key by this says which part of a promise it is.
  static constexpr int aspects = 1 << 24;

  int running_reaction = none;
  int created = 0;
  long long callbacks = 0, first_own = 0;  // see `start_callback` and `begin_own`

  constexpr int create() { return ++created, records.add({.made_in = callbacks}); }

  constexpr void start_callback() { ++callbacks; }
  /// The running callback has learnt whether a promise has settled.
  constexpr void peek(event_loop& loop, int id) const {
    if (records.items[id].made_in != callbacks) loop.note_peek();
    report(loop, id, its_state, access_kind::read, 0);
  }

  /// The accesses to promises that are made from now on are not reported, until this is called again.
  constexpr void begin_own() { first_own = callbacks + 1; }
  /// Whether a place that was reported still belongs to the same promise, and can still be accessed.
  constexpr bool is_live(place where) const {
    const int id = static_cast<int>(where.holder);
    const auto part = static_cast<int>(where.key % aspects);
    return id < records.size && place_in(id, part).key == where.key &&
           (part == its_state || records.items[id].state != promise_state::fulfilled);
  }
  /// The host looks for a handler.
  constexpr bool is_handled(event_loop& loop, int id) const {
    report(loop, id, its_handlers, access_kind::write, 0);
    return records.items[id].handled != 0;
  }

  /// Promise Resolve Functions, from step 7: the caller keeps the "already resolved" flag.
  template <class Guest>
  constexpr void resolve(Guest& guest, int id, Value resolution, int site) {
    if (guest.promise_of(resolution) == id)
      return reject(guest.loop, id, guest.self_resolution_error(), site);
    const call_result<Value> then = guest.read_then(resolution);
    if (then.threw) return reject(guest.loop, id, then.value, site);
    if (!guest.is_callable(then.value)) return fulfill(guest.loop, id, resolution, site);
    guest.loop.queue_job({callback_kind::thenable, adoptions.add({resolution, then.value}), id, site});
  }

  constexpr void fulfill(event_loop& loop, int id, Value value, int site = 0) {
    settle(loop, id, promise_state::fulfilled, value, site);
  }

  constexpr void reject(event_loop& loop, int id, Value reason, int site) {
    loop.observe();
    records.items[id].site = site;
    if (!is_handled(loop, id)) {
      newly_rejected.push(id);
      loop.has_rejections = true;
    }
    settle(loop, id, promise_state::rejected, reason, site);
  }

  /// PerformPromiseThen. A handler that is not callable passes the result on; `derived` may be `none`.
  constexpr void then(event_loop& loop, int id, Value on_fulfilled, Value on_rejected, int derived,
                      int site) {
    if (records.items[id].made_in != callbacks) loop.note_peek();
    if (loop.reports_accesses) report_handler(loop, id, site);
    loop.cost.steps += steps_of_a_reaction;
    const int added = reactions.add({on_fulfilled, on_rejected, id, derived, none, site});
    promise& source = records.items[id];
    if (source.handled == 0 && source.reported != 0) {
      handled_late.push(id);
      loop.has_rejections = true;
    }
    source.handled = 1;
    if (source.state != promise_state::pending) return queue_reaction(loop, added, its_state);
    (source.last_reaction == none ? source.first_reaction : reactions.items[source.last_reaction].next) =
        added;
    source.last_reaction = added;
  }

  /// Calls `continuation` as a handler once `awaited` settles. V8 before 7.2 wraps even a native promise in
  /// a new one, which costs two more jobs.
  template <class Guest>
  constexpr void await(Guest& guest, Value awaited, Value continuation, int site) {
    await(guest, awaited, continuation, continuation, site);
  }
  template <class Guest>
  constexpr void await(Guest& guest, Value awaited, Value on_fulfilled, Value on_rejected, int site) {
    int id = guest.promise_of(awaited);
    const bool wraps = id == none || guest.loop.host.await_wraps_promises || !guest.is_plain_promise(awaited);
    if constexpr (requires { guest.failing; })
      if (guest.failing) return;  // reading its `constructor` has thrown, which is the `await`'s own throw
    if (wraps) resolve(guest, id = create(), awaited, site);
    then(guest.loop, id, on_fulfilled, on_rejected, none, site);
  }

  /// NewPromiseReactionJob.
  template <class Guest>
  constexpr void run_reaction(Guest& guest, int id) {
    const reaction job = reactions.items[running_reaction = id];
    call_result<Value> result{records.items[job.source].result,
                              records.items[job.source].state == promise_state::rejected};
    const Value& handler = result.threw ? job.on_rejected : job.on_fulfilled;
    if (guest.is_callable(handler)) result = guest.call_handler(handler, result.value, result.threw);
    running_reaction = none;
    if (job.derived == none || !guest.loop.running() || guest.loop.is_paused) return;
    if (result.threw) return reject(guest.loop, job.derived, result.value, job.site);
    resolve(guest, job.derived, result.value, job.site);
  }

  /// NewPromiseResolveThenableJob.
  template <class Guest>
  constexpr void run_adoption(Guest& guest, const callback& job) {
    const adoption adopted = adoptions.items[job.target];
    const call_result<Value> result = guest.call_then(adopted.then, adopted.thenable, job.data);
    if (result.threw && guest.loop.running()) reject(guest.loop, job.data, result.value, job.site);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(records, reactions, adoptions, newly_rejected, handled_late, created, callbacks, first_own);
  }

 private:
  static constexpr int steps_of_a_reaction = 30;  // besides those of its job

  // Fulfilling a promise and giving it a handler are no race: the handler's job joins the two. Rejecting it
  // is one, as the host may look for a handler in between. Each waiting handler is an aspect of its own.
  enum aspect : int { its_state, its_handlers, first_handler };

  constexpr place place_in(int id, int part) const {
    return place_of(place_kind::promise, id,
                    static_cast<unsigned long long>(aspects * records.items[id].made_in + part));
  }

  constexpr void report(event_loop& loop, int id, int part, access_kind how, int site) const {
    if (loop.reports_accesses && records.items[id].made_in < first_own)
      loop.note_input(place_in(id, part), how, -2 * site - (part == its_state ? 2 : 3));
  }

  constexpr void report_handler(event_loop& loop, int id, int site) const {
    const promise& source = records.items[id];
    if (source.state == promise_state::rejected) {
      report(loop, id, its_handlers, access_kind::write, site);
      report(loop, id, its_state, access_kind::read, site);
    } else if (source.state == promise_state::pending) {
      int part = first_handler;
      for (int i = source.first_reaction; i != none; i = reactions.items[i].next) ++part;
      loop.cost.steps += price::word * part;
      report(loop, id, its_handlers, access_kind::insert, site);
      report(loop, id, part, access_kind::write, site);
    }
  }

  /// `other` is the input that came first.
  constexpr void queue_reaction(event_loop& loop, int id, int other) {
    const callback job{callback_kind::reaction, id, none, reactions.items[id].site};
    const int source = reactions.items[id].source;
    if (!loop.reports_accesses ||
        !loop.postpones(place_in(source, other), job,
                        other == its_state ? surroundings : place_in(source, its_handlers)))
      loop.queue_job(job);
  }

  constexpr void settle(event_loop& loop, int id, promise_state state, const Value& result, int site) {
    if (records.items[id].made_in != callbacks) loop.note_settlement();
    report(loop, id, its_state, access_kind::write, site);
    promise& settled = records.items[id];
    settled.state = state;
    settled.result = result;
    for (int i = settled.first_reaction, part = first_handler; i != none; i = reactions.items[i].next)
      queue_reaction(loop, i, part++);
    settled.first_reaction = settled.last_reaction = none;
  }
};

}  // namespace tickwise::engine
