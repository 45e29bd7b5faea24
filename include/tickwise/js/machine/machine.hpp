#pragma once

#include <tickwise/api/observers.hpp>
#include <tickwise/api/promises.hpp>
#include <tickwise/js/heap/heap.hpp>
#include <tickwise/js/machine/program.hpp>
#include <tickwise/loop/handles.hpp>
#include <tickwise/time/fine_readings.hpp>

namespace tickwise::javascript {

/// What becomes of a frame's result.
enum class frame_kind : int {
  call,
  construction,    // `subject` is the new object, unless a derived constructor makes it
  executor,        // `subject` is the reject function of the promise that `new Promise` will give
  async_function,  // `subject` is its promise's record
  generator_step,  // gives `{value, done}`
  raw_step,        // gives the bare value, to the library's driver of async generators
};

struct frame {
  frame_kind is;
  int function;
  int base;  // on the stack: the callee, then `this`, the arguments and the operands
  int count;
  int return_address, return_scope;
  int subject;
  int coroutine;
  int first_cell;
  int words;  // that it and those below take on a real stack, as far as that matters: see depth.hpp
};

enum class unknown_kind : int {
  data,       // of any type. If it is the characters of an id, `b` is as for that text
  text,       // `a` is how it prints. If only random ids make it unknown, `b` is its `identity`, plus one
  number,     // of which nothing is known
  time_part,  // the seconds (whole) or the nanoseconds of such a time as the next; only their sum is known
  time,       // (the reading `a` - the reading `b` + offset) * scale; a negative `b` is a clock's origin
  chance,     // the draw `a` * scale + offset
};

struct unknown {
  unknown_kind is;
  int a, b;
  int is_whole;  // a chance is rounded down; for a time see `time_grain`
  double scale, offset;
  double step = 1, base = 0;  // a chance or a rounded time is then multiplied by one and added to the other
};

/// What the run's branches have shown so far about one result of Math.random.
struct draw {
  double low, high;
  unknown delay{};   // that it has decided
  int timer = none;  // with that delay
  int id = 0;        // of its digits, once the program has asked for them
};

/// See effects.hpp.
struct effect_check {
  effect_watch outer;
  hash_code outside = 0;
};

struct deep_recursion {
  int first_serial = none;  // none unless a recursion is too deep to return
  int place = 0;
  bool is_watched = false, is_unwinding = false;
  effect_check check{};
};

/// What a task has done that has not moved the clock yet: see work.hpp.
struct unsettled_work {
  long long operations = 0;
  long long rounds = 0;           // those of the operations that are rounds of the program's own loops
  long long skipped_rounds = 0;   // in strides. These and host calls are counted as time, in the rest
  long long least = 0, most = 0;  // picoseconds
  long long least_ms = 0, most_ms = 0;
};

constexpr value value_of(engine::handle named) {
  return {static_cast<value_kind>(static_cast<int>(kind::timer_handle) + static_cast<int>(named.kind) - 1),
          named.id};
}
constexpr engine::handle handle_of(value v) {
  return {static_cast<engine::handle_kind>(static_cast<int>(v.is) - static_cast<int>(kind::timer_handle) + 1),
          v.ref};
}

/// Where the heap of a callback that is still silent begins: see privacy.hpp.
struct own_heap {
  int first_serial = 0;
  int instructions_to_watch = 0;
};

/// An async call that the top level made: see stuck_calls.hpp.
struct entry_call {
  int record, coroutine, function, site;
};

/// A callback that goes on in the next constant evaluation.
struct paused_call {
  vector<value> stack;
  vector<frame> frames;
  int address = none, scope = none;
  own_heap own{};

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(stack, frames, address, scope, own);
  }
};

/// One run's state. The operations on it are free functions, in the headers beside this one.
///
/// A throw or a refusal sets `failing`. An operation then returns any value, and its caller returns in turn
/// before it has an effect that a program could see. Only the interpreter clears the flag, for a `catch`.
class machine : public heap {
 public:
  program& shared;

  engine::event_loop& loop;
  engine::promises<value> promises{};
  vector<int> promise_objects;  // by record
  vector<entry_call> entry_calls;
  engine::pool<unknown> unknowns{};
  engine::pool<draw> draws{};
  int draws_made = 0;
  engine::fine_readings fine_clock;
  vector<int> builtin_objects;  // by the program's ids, like the next
  vector<value> member_values;
  int usual_prototypes[13]{};     // a cache, by object kind, of ids plus one
  int primitive_prototypes[7]{};  // the same, by kind
  int timeout_prototype = none;   // a cache too
  int global_object = none;
  int script_scope = none;
  value host_listener{};  // hears `host_event`s, as (event, value, promise)

  value open_line{};  // the last printed line, if it lacks its line end
  int console_indent = 0;
  bool watches_promises = false;  // the program has reached a `constructor` or a species, so may change it
  engine::mutation_observers observers{};
  paused_call paused{};
  unsettled_work work{};
  bool is_within_task = false;  // microtasks waited when the last callback ended
  bool has_assumed_shapes = false;
  long long next_collection = shared.collects_after;  // in bytes

  bool failing = false;
  value thrown{};
  int thrown_site = 0;
  engine::run_watcher* call_watcher = nullptr;  // hears of each call, and of each throw or rejection

  // The rest is empty between two callbacks.
  vector<value> stack;
  value* top = nullptr;
  vector<frame> frames;
  int address = none;
  int scope = none;
  int slice = 0;  // the interpreter looks up from its work after this many instructions
  int floor = 0;  // the frames that belong to an outer `interpret`
  int nesting = 0;
  int rooted_nesting = 0;  // how many of those `interpret`s were called by code that a collection cannot harm
  engine::callback running{};    // if it is the guest's own
  stamp last_shift{none, none};  // the event and the array
  int adding_at = none;          // see additions.hpp
  deep_recursion deep{};
  own_heap own{};
  bool may_pause = false;    // the outermost `interpret`
  long long next_check = 0;  // of the limits, in steps
  int spinning = none;       // the comparison of a busy-wait that is in its last round
  int lacking = none;        // the built-in object on which the real host has the name being looked up
  int outer_site = 0;        // the line that queued the running callback

  constexpr machine(program& code, engine::event_loop& events)
      : heap(code.code.strings, events.cost.steps), shared(code), loop(events) {}

  constexpr key key_of(text_view name) {
    const int id = intern(name);
    return strings.entries.items[id].as_key;
  }
  constexpr key slot_key(text_view name) { return slot_keys | static_cast<key>(intern(name)); }

  /// The scope that holds a variable, given as an instruction gives it.
  constexpr int scope_of(int variable) const {
    int found = scope;
    for (int hops = variable % place_hops; hops > 0; --hops) found = cells.items[found].ref;
    return found;
  }

  /// The position in the user's source that is running, or that called the running library code.
  constexpr int place() const {
    int at = address;
    for (int i = frames.size; at != none && i > 0; at = frames.items[--i].return_address)
      if (const int found = shared.code.instructions.items[at - 1].place; found != 0) return found;
    return outer_site * place_columns;
  }
  /// Its line. A package's gives way to that of the user's code which called it.
  constexpr int site() const {
    return shared.has_files ? shared.file_operations->site(*this) : place() / place_columns;
  }

  constexpr value throw_value(value exception) {
    if (!failing) {
      failing = true;
      slice = 0;
      thrown = exception;
      thrown_site = site();
      if (call_watcher != nullptr) call_watcher->note(engine::happening::thrown, {});
    }
    return {};
  }

  /// Unwinds without a `catch` or a `finally`. The loop must have stopped running.
  constexpr value stop() {
    failing = true;
    slice = 0;
    return value{};
  }

  constexpr value refuse(text_view message, problem_kind why = problem_kind::unsupported, int at = 0) {
    if (failing) return {};
    if (at == 0) at = place();
    loop.refuse(why, message, at / place_columns, shared.column_of(at));
    return stop();
  }
  constexpr value refuse_unsupported(text_view what, int at = 0) {
    return refuse(text{} << "tickwise does not support " << what, problem_kind::unsupported, at);
  }

  /// Counts work at one of the rates of `price`. The interpreter will notice if that was too much.
  constexpr void charge(long long more) { steps += more; }
  /// For the items that a built-in goes through, which also take the program time.
  constexpr void count_items(long long count) { steps += count * price::word, work.operations += count; }

  constexpr long long bytes_in_use() const {
    return bytes() + shared.code.patterns.bytes() +
           44LL * (promises.records.size - promises.records.vacant.size) +
           32LL * (promises.reactions.size - promises.reactions.vacant.size) +
           16LL * (promises.adoptions.size - promises.adoptions.vacant.size) +
           64LL * (unknowns.size - unknowns.vacant.size) + 4LL * symbols.size + 8LL * stack.capacity;
  }

  /// Charges for work that is yet to be done and memory yet to be taken. False if it must not be.
  constexpr bool afford(long long more, long long more_bytes = 0) {
    if (more_bytes != 0 && more_bytes + bytes_in_use() > loop.host.limits.memory_bytes)
      loop.refuse_over_limit("bytes of memory", loop.host.limits.memory_bytes, site(),
                             engine::limit_kind::memory_bytes);
    steps += more + (more_bytes != 0 ? price::item : 0);
    if (steps > loop.step_limit) loop.spend(0, site());
    if (!loop.running()) stop();
    return !failing;
  }

  /// For each round of a loop that calls on the machine.
  constexpr bool goes_on(long long more_bytes = 0) { return afford(price::entry, more_bytes); }

  /// A string's view for going through all of it. It is empty if that is more than the run can afford.
  constexpr text_view scan(value string, long long each_byte = price::item) {
    const text_view whole = view(string);
    return afford(each_byte * whole.length) ? whole : text_view{};
  }

  /// Makes room for `count` more values on the stack, besides what a slice of instructions can push.
  constexpr void reserve_stack(int count) {
    if (count > 2) steps += price::item * count;
    stack.size = top == nullptr ? 0 : static_cast<int>(top - stack.items);
    if (stack.size + count + 80 > stack.capacity) {
      stack.reserve(2 * stack.size + count + 120);
      top = stack.items + stack.size;
    }
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(static_cast<heap_contents&>(*this), promises, promise_objects, entry_calls, unknowns, draws,
          draws_made, fine_clock, builtin_objects, member_values, global_object, script_scope, host_listener,
          open_line, console_indent, watches_promises, observers, paused, thrown_site, outer_site, work,
          is_within_task, has_assumed_shapes, next_collection);
    allow_copy();
  }
};

/// What a native function was called with.
struct arguments {
  const machine& m;
  int first;  // on the stack
  int count;
  value self;
  value new_target;

  constexpr value operator[](int index) const {
    return index < count ? m.stack.items[first + index] : value{};
  }
  constexpr value callee() const { return m.stack.items[first - 2]; }
};

template <class... Values>
constexpr value invoke(machine& m, value function, value self, Values... given) {
  if (m.failing) return {};
  m.reserve_stack(0);
  *m.top++ = function;
  *m.top++ = self;
  ((*m.top++ = given), ...);
  return m.shared.library->interpret(m, sizeof...(given), {});
}

/// The same for a caller that holds no value but those on the stack, so that garbage can be collected
/// meanwhile.
template <class... Values>
constexpr value invoke_rooted(machine& m, value function, value self, Values... given) {
  const int outer = m.rooted_nesting;
  if (outer == m.nesting) ++m.rooted_nesting;
  const value result = invoke(m, function, self, given...);
  m.rooted_nesting = outer;
  return result;
}

template <class... Values>
constexpr value construct(machine& m, value function, Values... given) {
  if (m.failing) return {};
  m.reserve_stack(0);
  *m.top++ = function;
  *m.top++ = {};
  ((*m.top++ = given), ...);
  return m.shared.library->interpret(m, sizeof...(given), function);
}

}  // namespace tickwise::javascript
