#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/js/heap/fingerprint.hpp>
#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/machine/privacy.hpp>
#include <tickwise/js/machine/stuck_calls.hpp>

namespace tickwise::javascript {

struct resolvers {
  value resolve, reject;
};

constexpr resolvers new_resolvers(machine& m, int record) {
  const value resolve = m.new_object(object_kind::resolver, usual_prototype, record, none);
  return {resolve, m.new_object(object_kind::resolver, usual_prototype, record, resolve.ref)};
}

/// True only for the first call of either of a promise's resolving functions.
constexpr bool claim_resolution(machine& m, int resolver) {
  const int id = m.objects.items[resolver].b == none ? resolver : m.objects.items[resolver].b;
  // Once it is claimed it never changes, so a further call only reads it.
  if (m.hears_writes)
    m.touch(id, parts::progress, m.objects.items[id].c == 0 ? access_mode::write : access_mode::read);
  if (m.objects.items[id].c == 0) return m.objects.items[id].c = 1, true;
  m.loop.note_peek();
  return false;
}

/// Whether a promise's `constructor` and its species are sure to be Promise, which saves making them.
constexpr bool has_usual_constructor(machine& m, value promise) {
  if (m.watches_promises || !m.is_bare(promise.ref)) return false;
  // Another task may yet change either.
  if (m.hears_reads)
    m.touch(usual_prototype_of(m, object_kind::promise), keys::constructor),
        m.touch(builtin_object(m, "Promise").ref, keys::species);
  return true;
}

/// The machine as the loop, the promise rules and the search see it. Every machine is one.
class guest : public machine {
 public:
  using program = javascript::program;
  using outcome = engine::call_result<value>;

  constexpr guest(program& code, engine::event_loop& events) : machine(code, events) {}

  constexpr int promise_of(value v) const {
    return is(v, object_kind::promise) ? objects.items[v.ref].a : none;
  }
  constexpr bool is_callable(value v) const { return v.is == kind::continuation || heap::is_callable(v); }

  constexpr bool is_plain_promise(value v) {
    return has_usual_constructor(*this, v) ||
           get(*this, v, keys::constructor) == builtin_object(*this, "Promise");
  }

  constexpr outcome read_then(value v) {
    if (v.is != kind::object) return {};
    // That an object has no `then` is shared with no task, since one that changes it peeks.
    if (!loop.was_observed() && find_inherited(*this, v.ref, keys::then).held.is == kind::empty)
      return caught({});
    loop.observe();
    return caught(get(*this, v, keys::then));
  }

  constexpr outcome call_then(value then, value thenable, int record) {
    for_contexts(*this, "lose_context");
    const auto [resolve, reject] = new_resolvers(*this, record);
    const outcome result = caught(invoke(*this, then, thenable, resolve, reject));
    return {result.value, result.threw && claim_resolution(*this, resolve.ref)};
  }

  constexpr outcome call_handler(value handler, value argument, bool rejected) {
    if (!loop.is_paused) {
      if (loop.node.keeps_contexts) for_contexts(*this, "enter_context", {kind::object, handler.ref});
      push_call(handler, handler.is == kind::continuation ? boolean(rejected) : value{}, 1);
      *top++ = argument;
    }
    return caught(call_back(1, true));
  }

  constexpr value self_resolution_error() {
    return engine_error(*this, "TypeError", "Chaining cycle detected for promise #<Promise>");
  }

  constexpr bool notify(engine::host_event heard, value detail, int record) {
    if (host_listener.is == kind::undefined) return false;
    for_contexts(*this, "lose_context");
    const outcome result = caught(invoke(*this, host_listener, {}, integer(static_cast<int>(heard)), detail,
                                         record == none ? value{} : promise_object(*this, record)));
    if (result.threw && heard != engine::host_event::uncaught_exception)
      engine::report_exception(*this, result.value, thrown_site);
    return result.threw ? heard != engine::host_event::uncaught_exception : result.value == boolean(true);
  }

  constexpr engine::run_error describe(value error) {
    text name, line;
    if (error.is != kind::object) {
      line = primitive_text(*this, error);
    } else if (!is(error, object_kind::error) && !has_property(*this, error, keys::message)) {
      line = brief_text(*this, error);
    } else {
      value message = get_slot(*this, error, "said");
      if (message.is == kind::undefined) message = get(*this, error, keys::message);
      const value code = get_slot(*this, error, "code");
      value named = get(*this, error, keys::name);
      if (const value type = named.is == kind::undefined ? get(*this, error, keys::constructor) : value{};
          heap::is_callable(type))
        named = get(*this, type, keys::name);
      line = name = brief_text(*this, named);
      if (code.is == kind::string) line << " [" << view(code) << ']';
      if (const text said = brief_text(*this, message); said.chars.size > 0) line << ": " << said;
    }
    int length = 0;
    while (length < line.chars.size && line.chars[length] != '\n') ++length;
    line.chars.size = length;
    caught({});
    return {{}, shared.texts.intern(name.chars.size > 0 ? name : line), shared.texts.intern(line)};
  }

  constexpr void run(const engine::callback& called, bool can_pause) {
    if (nesting == 0) running = called;
    if (nesting == 0 && !is_within_task && !loop.is_paused) work = {};
    outer_site = called.site;
    if (called.kind == engine::callback_kind::script) {
      run_main();
    } else {
      // Its data is an array of `this` and the arguments.
      const int count = called.data == none ? 0 : objects.items[called.data].b - 1;
      if (!loop.is_paused) {
        if (loop.node.keeps_contexts) for_contexts(*this, "enter_context");
        push_call({kind::object, called.target},
                  called.data == none ? value{} : cells.items[objects.items[called.data].a], count);
        for (int i = 1; i <= count; ++i) *top++ = cells.items[objects.items[called.data].a + i];
      }
      call_back(count, can_pause);
    }
    if (failing && caught({}).threw) engine::report_exception(*this, value{thrown}, thrown_site);
  }

  constexpr void describe_end() { list_stuck_calls(*this); }

  constexpr bool has_open_line() const { return open_line.is != kind::undefined; }

  /// Passes on to the loop, if that wants them, the accesses to what was made before `part`.
  constexpr void report_accesses(int part) {
    event = part;
    listen(loop.reports_accesses ? &relay_ : nullptr);
  }

  constexpr void hash_surroundings(engine::hasher& hash) const {
    hash.add(console_indent * 4LL + (has_open_line() ? 2 : 0) +
             (host_listener.is == kind::undefined ? 0 : 1));
  }

  constexpr state_walk begin_walk(engine::hasher& hash) { return {*this, hash}; }

  /// A cheap hash of the nearest things that a callback reaches, which is the same in equal states.
  constexpr hash_code sketch(const engine::callback& called) {
    constexpr int most_nodes = 48;
    engine::hasher hash;
    state_walk walk(*this, hash);
    walk.add(called);
    walk.visit_up_to(most_nodes);
    return hash.code;
  }

  constexpr void fingerprint(engine::hasher& hash) {
    state_walk walk(*this, hash);
    for (const engine::waiting_callback& each : engine::held_by(loop))
      walk.add(each.work), walk.add(each.name);
    walk.finish();
  }

  /// Takes a throw out of the machine. A run that is over stays `failing`.
  constexpr outcome caught(value result) {
    if (!failing || !loop.running()) return {result, false};
    failing = false;
    loop.observe();
    return outcome{thrown, true};
  }

 private:
  struct access_relay final : access_listener {
    machine& m;

    constexpr explicit access_relay(machine& heard) : m(heard) {}
    constexpr ~access_relay() {
    }  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate a defaulted one
    constexpr void note(const access& made) override {
      // Until `watches_promises`, reads of these are skipped.
      if (made.mode != access_mode::read && made.holder.maker == always_there &&
          (made.name == keys::constructor || made.name == keys::species))
        m.loop.note_trait(engine::sees_silent_tasks);
      // A variable's cell alone would have the same key as those of all other scopes.
      const key name =
          made.variable == none ? made.name : static_cast<key>(made.variable + 8) << 32 | made.name;
      m.loop.note_access(place_of(made.holder, name), made.mode,
                         2 * (m.place() % (1 << 30)) + (m.loop.in_job ? 1 : 0));
    }
  };

  access_relay relay_{*this};

  /// The arguments come next.
  constexpr void push_call(value callee, value self, int count) {
    reserve_stack(count);
    *top++ = callee;
    *top++ = self;
  }

  /// Makes the call that has been pushed, or goes on with the paused one.
  constexpr value call_back(int count, bool can_pause) {
    if (!loop.is_paused && !loop.was_observed()) start_watching(*this, top[-2 - count]);
    may_pause = can_pause && nesting == 0;
    // A callback that can pause can also do without what its callers hold.
    if (nesting == 0) rooted_nesting = can_pause ? 1 : 0;
    const value result = shared.library->interpret(*this, count, {});
    may_pause = false, own = {};
    if (nesting == 0) rooted_nesting = 0, running = {}, is_within_task = loop.has_microtasks();
    if (!loop.is_paused) settle_work(*this);
    return result;
  }

  constexpr void run_main() {
    if (!loop.is_paused && !(host_accepts_main() && push_main())) return;
    const bool awaits = (shared.code.functions[shared.main].flags & is_async) != 0;
    call_back(awaits ? 1 : 0, true);
    if (shared.is_module && failing && caught({}).threw)
      invoke(*this, intrinsic(*this, "fail_module"), {}, value{thrown}, integer(thrown_site));
  }

  /// If not, it has thrown the host's `SyntaxError`, or refused.
  constexpr bool host_accepts_main() {
    const bool is_node = loop.host.family == engine::host_family::node;
    const syntax_need need = shared.code.newest_syntax;
    if (is_node && need.node_major > loop.host.version) {
      outer_site = need.line;
      throw_value(new_error(*this, "SyntaxError", text{} << "this syntax needs Node " << need.node_major));
    } else if (!is_node && shared.code.needs_wrapper != 0) {
      outer_site = shared.code.needs_wrapper;
      throw_error(*this, "SyntaxError", "this is not valid at the top level of a script", false);
    }
    for (const bytecode::global_variable& each : shared.code.lexical_globals)
      if (keys::is_among(strings.entries[each.name].as_key, is_node ? keys::of_wrapper : keys::of_window))
        refuse_unsupported(
            text{} << "redeclaring the host's own `" << strings[each.name] << "` at the top of a script",
            each.place);
    if (shared.is_module && !follows(*this, rules::module_syntax))
      refuse_unsupported("a module on this Node, which would run it as CommonJS");
    return !failing;
  }

  constexpr bool push_main() {
    const bool is_node = loop.host.family == engine::host_family::node;
    const function_code main = shared.code.functions[shared.main];
    const value function = new_object(object_kind::closure, usual_prototype, shared.main, none, none);
    if ((main.flags & is_async) != 0) {
      push_call(intrinsic(*this, "await_module"), {}, 1);
      *top++ = function;
    } else if (shared.is_module || (main.flags & uses_this) == 0) {
      push_call(function, {}, 0);
    } else {
      push_call(function, is_node ? intrinsic(*this, "script_this") : javascript::global_object(*this), 0);
    }
    if (!is_node && !shared.is_module && shared.code.globals.size > 0) {
      script_scope = cells.size;
      pinned = cells.size + shared.code.layouts[main.layout].size + first_variable;
    }
    return !failing;
  }
};

constexpr guest& guest_of(machine& m) { return static_cast<guest&>(m); }

/// The promise rules may run a `then` getter, and expect to get its throw themselves.
constexpr void resolve_promise(machine& m, int record, value resolution) {
  m.promises.resolve(guest_of(m), record, resolution, m.site());
}
constexpr void reject_promise(machine& m, int record, value reason) {
  if (m.call_watcher != nullptr) m.call_watcher->note(engine::happening::thrown, {});
  m.promises.reject(m.loop, record, reason, m.site());
}

}  // namespace tickwise::javascript
