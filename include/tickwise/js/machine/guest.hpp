#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/js/machine/fingerprint.hpp>
#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/machine/privacy.hpp>

namespace tickwise::javascript {

/// A promise's resolve function. Its reject function is the next object.
constexpr value new_resolvers(machine& m, int record) {
  const int flag = m.new_pair({}, {});
  const value resolve = m.new_object(object_kind::resolver, usual_prototype, record, flag, 0);
  m.new_object(object_kind::resolver, usual_prototype, record, flag, 1);
  m.charge(30);
  return resolve;
}

/// True only for the first call of either of a promise's resolving functions.
constexpr bool claim_resolution(machine& m, int resolver) {
  value& flag = m.cells.items[m.objects.items[resolver].b];
  const bool is_first = flag.is == kind::undefined;
  flag = null;
  if (!is_first) m.promises.peek(m.loop, m.objects.items[resolver].a);
  return is_first;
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
    const object& promise = objects.items[v.ref];
    return (!watches_promises && promise.prototype == usual_prototype && promise.newest_property == none) ||
           get(*this, v, keys::constructor) == builtin_object(*this, "Promise");
  }

  constexpr outcome read_then(value v) {
    charge(15);
    if (v.is != kind::object) return {};
    // That an object has no `then` is shared with no task, since one that changes it peeks.
    if (!loop.was_observed() && has_property(*this, v, keys::then)) loop.observe();
    return caught(get(*this, v, keys::then));
  }

  constexpr outcome call_then(value then, value thenable, int record) {
    const value resolve = new_resolvers(*this, record);
    const outcome result =
        caught(invoke(*this, then, thenable, resolve, value{kind::object, resolve.ref + 1}));
    return {result.value, result.threw && claim_resolution(*this, resolve.ref)};
  }

  constexpr outcome call_handler(value handler, value argument, bool rejected) {
    charge(58);
    watch(handler);
    const value result =
        invoke(*this, handler, handler.is == kind::continuation ? boolean(rejected) : value{}, argument);
    own = {};
    return caught(result);
  }

  constexpr value self_resolution_error() {
    return engine_error(*this, "TypeError", "Chaining cycle detected for promise #<Promise>");
  }

  constexpr bool notify(engine::host_event event, value detail, int record) {
    if (host_listener.is == kind::undefined) return false;
    const outcome result = caught(invoke(*this, host_listener, {}, integer(static_cast<int>(event)), detail,
                                         record == none ? value{} : promise_object(*this, record)));
    if (result.threw && event != engine::host_event::uncaught_exception)
      engine::report_exception(*this, result.value, thrown_site);
    return result.threw ? event != engine::host_event::uncaught_exception : result.value == boolean(true);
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
      line = name = brief_text(*this, get(*this, error, keys::name));
      if (code.is == kind::string) line << " [" << view(code) << ']';
      if (const text said = brief_text(*this, message); said.chars.size > 0) line << ": " << said;
    }
    int length = 0;
    while (length < line.chars.size && line.chars[length] != '\n') ++length;
    line.chars.size = length;
    caught({});
    return {{}, shared.texts.intern(name.chars.size > 0 ? name : line), shared.texts.intern(line)};
  }

  constexpr void run(const engine::callback& work) {
    outer_site = work.site;
    charge(30);
    if (work.kind == engine::callback_kind::script) {
      run_main();
    } else {
      const int count = work.data == none ? 0 : objects.items[work.data].b - 1;
      reserve_stack(count);
      *top++ = {kind::object, work.target};
      for (int i = 0; i <= count; ++i)
        *top++ = work.data == none ? value{} : element({kind::object, work.data}, i);
      watch({kind::object, work.target});
      shared.library->interpret(*this, count, {});
    }
    own = {};
    if (failing && caught({}).threw) engine::report_exception(*this, value{thrown}, thrown_site);
  }

  constexpr void fingerprint(engine::hasher& hash) { state_walk(*this, hash).run(); }

  /// Takes a throw out of the machine. A run that is over stays `failing`.
  constexpr outcome caught(value result) {
    if (!failing || !loop.running()) return {result, false};
    failing = false;
    loop.observe();
    return outcome{thrown, true};
  }

 private:
  /// Has the interpreter look at each instruction of a callback, until one shares something.
  constexpr void watch(value callee) {
    if (loop.was_observed()) return;
    if (is_watchable(*this, callee))
      own = {cells.size, objects.size, most_watched_instructions};
    else
      loop.observe();
  }

  constexpr void run_main() {
    const bool is_node = loop.host.family == engine::host_family::node;
    const syntax_need need = shared.code.newest_syntax;
    if (is_node ? need.node_major > loop.host.version : shared.code.top_level_return != 0) {
      outer_site = is_node ? need.line : shared.code.top_level_return;
      text message;
      if (is_node)
        message << "this syntax needs Node " << need.node_major;
      else
        message << "Illegal return statement";
      throw_value(new_error(*this, "SyntaxError", message));
      return;
    }
    for (const bytecode::global_variable& each : shared.code.lexical_globals)
      if (keys::is_among(strings.entries[each.name].as_key, is_node ? keys::of_wrapper : keys::of_window)) {
        refuse_unsupported(
            text{} << "redeclaring the host's own `" << strings[each.name] << "` at the top of a script",
            each.place);
        return;
      }
    const function_code main = shared.code.functions[shared.main];
    const value function = new_object(object_kind::closure, usual_prototype, shared.main, none, none);
    if (shared.is_module) {
      if (is_node && loop.host.version < 12) {
        refuse_unsupported("a module before Node 12, which would run it as CommonJS");
        return;
      }
      if ((main.flags & is_async) != 0) {
        invoke(*this, intrinsic(*this, "await_module"), {}, function);
        return;
      }
      if (const outcome ran = caught(invoke(*this, function, {})); ran.threw)
        invoke(*this, intrinsic(*this, "fail_module"), {}, ran.value, integer(thrown_site));
      return;
    }
    const value self = (main.flags & uses_this) == 0 ? value{}
                       : is_node                     ? intrinsic(*this, "script_this")
                                                     : javascript::global_object(*this);
    if (!is_node && shared.code.globals.size > 0) {
      script_scope = cells.size;
      pinned = cells.size + shared.code.layouts[main.layout].size + 1;
    }
    invoke(*this, function, self);
  }
};

constexpr guest& guest_of(machine& m) { return static_cast<guest&>(m); }

/// The promise rules may run a `then` getter, and expect to get its throw themselves.
constexpr void resolve_promise(machine& m, int record, value resolution) {
  m.charge(40);
  m.promises.resolve(guest_of(m), record, resolution, m.site());
}
constexpr void reject_promise(machine& m, int record, value reason) {
  m.charge(40);
  m.promises.reject(m.loop, record, reason, m.site());
}

}  // namespace tickwise::javascript
