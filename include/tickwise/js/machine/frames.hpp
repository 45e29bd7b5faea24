#pragma once

#include <tickwise/js/machine/call_errors.hpp>
#include <tickwise/js/machine/depth.hpp>
#include <tickwise/js/machine/receivers.hpp>
#include <tickwise/js/machine/variables.hpp>
#include <tickwise/js/syntax/idle_loops.hpp>

// Calls, returns, throws and coroutines. None of them recurses in C++: they only push and pop frames.

namespace tickwise::javascript {

/// For calling a native, and for what it does besides allocating and going through items.
inline constexpr int steps_of_a_native = 110;
/// For entering a function or a coroutine, and for leaving it.
inline constexpr int steps_of_a_frame = 44;

constexpr value iterator_result(machine& m, value item, bool done) {
  const value result = m.new_object();
  m.add_property(result.ref, keys::value, item);
  m.add_property(result.ref, keys::done, boolean(done));

  return result;
}

constexpr bool push_frame(machine& m, frame_kind is, int function, int base, int count, int subject,
                          int coroutine) {
  m.steps += steps_of_a_frame;
  if (m.frames.size == m.frames.capacity) m.frames.reserve(m.frames.size * 2 + 4);
  const long long below = m.frames.size == 0 ? 0 : m.frames.items[m.frames.size - 1].words,
                  own = fixed_words + count + m.shared.code.functions.items[function].variables;
  const bool is_deep = below >= most_words(m);
  if (is_deep && !may_call_deeper(m)) return false;
  m.frames.items[m.frames.size++] = {
      is,
      function,
      base,
      count,
      m.address,
      m.scope,
      subject,
      coroutine,
      m.cells.size,
      static_cast<int>(is_deep ? below : below + (own < words_of_a_call ? words_of_a_call : own))};
  return true;
}

/// Gives the newest frame's place on the stack to its result.
constexpr void pop_frame(machine& m, value result) {
  const frame& done = m.frames.items[--m.frames.size];
  m.top = m.stack.items + done.base;
  *m.top++ = result;
  m.address = done.return_address;
  m.scope = done.return_scope;
  m.cells.size = done.first_cell > m.pinned ? done.first_cell : m.pinned;
  if (m.frames.size == m.floor) m.slice = 0;
}

/// The closure, `this` and `count` arguments are on the stack from `base`.
constexpr void enter_function(machine& m, int base, int count, frame_kind is, int subject, value new_target) {
  const object& callee = m.objects.items[m.stack.items[base].ref];
  const function_code& code = m.shared.code.functions.items[callee.a];
  if (m.spinning != none && (code.flags & is_library) == 0 && !has_no_effects(m.shared.code, code))
    return refuse_spun_effects(m);
  if ((code.flags & (is_async | is_generator)) == is_async) {
    is = frame_kind::async_function;
    subject = m.promises.create();
  }
  if (!push_frame(m, is, callee.a, base, count, subject, none)) return;
  m.address = code.entry;
  m.scope = callee.b;
  if (m.call_watcher != nullptr && (code.flags & is_library) == 0)
    m.call_watcher->note(engine::happening::called, {});
  ++m.work.operations;
  if (m.shared.code.layouts.items[code.layout].size > 0)
    enter_scope(m, m.shared.code.layouts.items[code.layout], base + 2, count, new_target);
}

constexpr value field_of(const machine& m, value coroutine, int field) {
  return m.cells.items[m.objects.items[coroutine.ref].a + field];
}

constexpr coroutine_state state_of(machine& m, value coroutine) {
  m.touch(coroutine.ref, parts::progress);
  return static_cast<coroutine_state>(field_of(m, coroutine, its_state).ref);
}
constexpr void set_state(machine& m, int coroutine, coroutine_state state) {
  if (m.hears_writes) m.touch(coroutine, parts::progress, access_mode::write);
  m.cells.items[m.objects.items[coroutine].a].ref = static_cast<int>(state);
}

/// Goes on with a coroutine, whose frame takes the stack from `base`. A generator's `return` travels like a
/// throw of an `alias`, which only `cleanup` handlers see.
constexpr void resume(machine& m, int base, value coroutine, resumption how, value sent) {
  const object& saved = m.objects.items[coroutine.ref];
  const value* const fields = m.cells.items + saved.a;
  const int flags = m.shared.code.functions.items[fields[its_function].ref].flags;
  const frame_kind is = (flags & is_generator) == 0 ? frame_kind::async_function
                        : (flags & is_async) == 0   ? frame_kind::generator_step
                                                    : frame_kind::raw_step;
  m.top = m.stack.items + base;
  m.reserve_stack(saved.b);
  if (!push_frame(m, is, fields[its_function].ref, base, -2,
                  is == frame_kind::async_function ? m.objects.items[fields[its_promise].ref].a : none,
                  coroutine.ref))
    return;
  for (int i = its_operands; i < saved.b; ++i) *m.top++ = fields[i];
  m.address = fields[its_address].ref;
  m.scope = fields[its_scope].ref;
  *m.top++ = sent;
  set_state(m, coroutine.ref, coroutine_state::running);
  if (how != resumption::next)
    m.throw_value(how == resumption::throwing ? sent : value{kind::returning, m.new_pair(sent, {})});
}

constexpr void call_resolver(machine& m, int id, value argument) {
  if (!claim_resolution(m, id)) return;
  if (m.objects.items[id].b == none)
    resolve_promise(m, m.objects.items[id].a, argument);
  else
    reject_promise(m, m.objects.items[id].a, argument);
}

constexpr int prototype_of_instance(machine& m, value callee, value new_target) {
  value own = get(m, new_target, keys::prototype);
  if (own.is != kind::object && (m.objects[new_target.ref].flags & is_proxy) != 0)
    ask_exotic(m, new_target.ref, "isArray");  // as GetFunctionRealm, it throws if the proxy is revoked
  if (own.is != kind::object && m.objects.items[callee.ref].builtin != none)
    own = get(m, callee, keys::prototype);
  return own.is == kind::object ? own.ref : usual_prototype;
}

constexpr void begin_construction(machine& m, int base, int count, int flags, value new_target) {
  // A derived constructor gets its object from `super`.
  value made{kind::undefined, none};
  if ((flags & (is_derived | makes_own_object)) == 0)
    made = m.new_object(object_kind::ordinary, prototype_of_instance(m, m.stack.items[base], new_target));
  if (m.failing) return;
  m.stack.items[base + 1] = made;
  enter_function(m, base, count, frame_kind::construction, made.ref, new_target);
}

/// Starts the call that is on top of the stack. It leaves a result, a new frame, or the machine failing.
constexpr void begin_call(machine& m, int count, value new_target = {}, int span = 0) {
  const int base = static_cast<int>(m.top - m.stack.items) - count - 2;
  const value callee = m.stack.items[base];
  const object_kind is = callee.is == kind::object ? m.objects.items[callee.ref].is : object_kind::ordinary;
  if (new_target.is != kind::undefined && !is_constructor(m, callee))
    return throw_about_operand(m, callee, span, " is not a constructor");
  if (is == object_kind::closure) {
    const function_code& code = m.shared.code.functions.items[m.objects.items[callee.ref].a];
    if (new_target.is != kind::undefined) return begin_construction(m, base, count, code.flags, new_target);
    if ((code.flags & is_class_constructor) != 0) return throw_missing_new(m, code.name);
    if (code.owner != none && !accepts_receiver(m, code.owner, m.stack.items[base + 1]))
      return reject_receiver(m, code.owner, m.stack.items[base + 1]);
    enter_function(m, base, count, frame_kind::call, none, {});
  } else if (is == object_kind::native) {
    const native_function native = m.shared.native_of(m.objects.items[callee.ref].a);
    if (native == nullptr) {
      compile_function(m, callee.ref);
      if (!m.failing) begin_call(m, count, new_target, span);
      return;
    }
    m.steps += steps_of_a_native, ++m.work.operations;
    const int depth = m.frames.size;
    const value result = native(m, {m, base + 2, count, m.stack.items[base + 1], new_target});
    if (m.frames.size != depth) return;  // it has handed over to a closure
    m.top = m.stack.items + base;
    *m.top++ = result;
  } else if (is == object_kind::resolver) {
    call_resolver(m, callee.ref, count > 0 ? m.stack.items[base + 2] : value{});
    m.top = m.stack.items + base;
    *m.top++ = {};
  } else if (callee.is == kind::continuation) {
    resume(m, base, {kind::object, callee.ref}, static_cast<resumption>(m.top[-2].ref), m.top[-1]);
  } else {
    throw_about_operand(m, callee, span, " is not a function");
  }
}

/// Lets a native end as a call of another function, which takes over its place on the stack.
template <class... Values>
constexpr value tail_call(machine& m, const arguments& replaced, value function, value self,
                          Values... given) {
  if (m.failing) return {};
  m.top = m.stack.items + replaced.first - 2;
  *m.top++ = function;
  *m.top++ = self;
  ((*m.top++ = given), ...);
  begin_call(m, sizeof...(given));
  return m.top[-1];
}

constexpr void finish_frame(machine& m, value result) {
  const frame done = m.frames.items[m.frames.size - 1];
  if (done.is == frame_kind::async_function) {
    resolve_promise(m, done.subject, result);
    if (done.coroutine == none) note_async_call(m, none);
    result = promise_object(m, done.subject);
  } else if (done.is == frame_kind::executor) {
    result = promise_object(m, m.objects.items[done.subject].a);
  } else if (done.is == frame_kind::construction && result.is != kind::object) {
    if (done.subject == none) {
      pop_frame(m, {});
      throw_type_error(m, "Derived constructors may only return object or undefined");
      return;
    }
    result = {kind::object, done.subject};
  } else if (done.is >= frame_kind::generator_step) {
    set_state(m, done.coroutine, coroutine_state::done);
    m.objects[done.coroutine].b = its_operands;
    if (done.is == frame_kind::generator_step) result = iterator_result(m, result, true);
  }
  pop_frame(m, result);
}

constexpr value new_coroutine(machine& m, const frame& call) {
  if (call.is == frame_kind::async_function) return m.new_object(object_kind::coroutine, none);
  const bool is_async_generator = (m.shared.code.functions[call.function].flags & is_async) != 0;
  const char* const usual = is_async_generator ? "AsyncGenerator.prototype" : "Generator.prototype";
  return m.new_object(object_kind::coroutine, prototype_for(m, m.stack[call.base], usual));
}

/// Saves the newest frame in its coroutine, and returns from it.
constexpr void suspend(machine& m, coroutine_state state, value given) {
  const frame now = m.frames.items[m.frames.size - 1];
  const value coroutine = now.coroutine == none ? new_coroutine(m, now) : value{kind::object, now.coroutine};
  const value promise = now.is == frame_kind::async_function ? promise_object(m, now.subject) : value{};
  const value* operand = m.stack.items + now.base + 2 + now.count;
  const int size = its_operands + static_cast<int>(m.top - operand);
  m.objects.items[coroutine.ref].b = 0;
  m.reserve_elements(coroutine, size);
  m.objects.items[coroutine.ref].b = size;
  m.pinned = m.cells.size;
  value* to = m.cells.items + m.objects.items[coroutine.ref].a;
  *to++ = integer(static_cast<int>(state));
  *to++ = {kind::address, m.address};
  *to++ = {kind::scope, m.scope};
  *to++ = integer(now.function);
  *to++ = promise;
  while (operand != m.top) *to++ = *operand++;

  if (now.is == frame_kind::async_function) {
    if (now.coroutine == none) note_async_call(m, coroutine.ref);
    m.promises.await(guest_of(m), given, {kind::continuation, coroutine.ref}, m.site());
    if (m.loop.node.keeps_contexts) invoke(m, intrinsic(m, "keep_context"), {}, coroutine);
    if (m.failing) m.frames.items[m.frames.size - 1].coroutine = coroutine.ref;
    return m.failing ? void() : pop_frame(m, promise);
  }
  if (now.is != frame_kind::generator_step)
    return pop_frame(m, state == coroutine_state::unstarted ? coroutine : given);
  if (state == coroutine_state::yielded) return pop_frame(m, iterator_result(m, given, false));
  pop_frame(m, intrinsic(m, "begin_delegation"));
  *m.top++ = {};
  *m.top++ = coroutine;
  *m.top++ = given;
  if (!m.failing) begin_call(m, 2);
}

/// Pops the newest frame's operands down to a handler that sees the throw, and goes on there.
constexpr bool enter_handler(machine& m, const frame& now) {
  const value* const bottom = m.stack.items + now.base + 2 + now.count;
  m.charge(price::word * (m.top - bottom));
  while (m.top > bottom) {
    const value entry = *--m.top;
    if (entry.is != kind::cleanup && (entry.is != kind::handler || m.thrown.is == kind::returning)) continue;
    m.address = entry.ref;
    m.scope = m.top[-1].ref;
    m.top[-1] = m.thrown;
    m.failing = false;
    return true;
  }
  return false;
}

/// Takes a throw one frame further: to a handler in it, into its promise, or out of it.
constexpr void unwind(machine& m) {
  m.spinning = none;
  m.loop.observe();
  if (!m.loop.running()) {
    m.frames.size = m.floor + 1;
    return pop_frame(m, {});
  }
  const frame now = m.frames.back();
  if (enter_handler(m, now)) return;
  if (m.thrown.is == kind::returning) {
    m.failing = false;
    return finish_frame(m, m.cells[m.thrown.ref]);
  }
  if (now.is == frame_kind::async_function || now.is == frame_kind::executor) {
    const int record = now.is == frame_kind::executor ? m.objects[now.subject].a : now.subject;
    m.failing = false;
    if (now.is != frame_kind::executor || claim_resolution(m, now.subject))
      m.promises.reject(m.loop, record, m.thrown, m.thrown_site);
    return pop_frame(m, promise_object(m, record));
  }
  if (now.coroutine != none) set_state(m, now.coroutine, coroutine_state::done);
  pop_frame(m, {});
}

}  // namespace tickwise::javascript
