#pragma once

#include <tickwise/js/machine/depth.hpp>
#include <tickwise/js/machine/guest.hpp>
#include <tickwise/js/syntax/idle_loops.hpp>

// Calls, returns, throws and coroutines. None of them recurses in C++: they only push and pop frames.

namespace tickwise::javascript {

constexpr value iterator_result(machine& m, value item, bool done) {
  const value result = m.new_object();
  return m.add_property(result.ref, keys::value, item), m.add_property(result.ref, keys::done, boolean(done)),
         m.charge(25), result;
}

constexpr value new_closure(machine& m, int function, int scope) {
  m.pinned = m.cells.size;
  return m.new_object(object_kind::closure, usual_prototype, function, scope, none);
}

/// `var` leaves alone what a window, or the wrapper of a CommonJS module, already has under that name.
constexpr value existing_global(machine& m, bytecode::global_variable declared) {
  const int name = declared.name;
  const key sought = m.strings.entries[name].as_key;
  if (!m.loop.is_browser())
    return keys::is_among(sought, keys::of_wrapper) ? get(m, builtin_object(m, "%commonjs"), sought)
                                                    : value{};
  if (sought == keys::name || m.strings[name] == "status") return m.string("");
  const value window = global_object(m);
  const int found = find_member(m, m.objects[window.ref].builtin, sought);
  if (found == program::absent) return {};
  const value held = found >= 0 ? member_value(m, found) : empty;
  return m.is_callable(held) ? held
                             : m.refuse_unsupported(text{} << "a top-level `var " << m.strings[name]
                                                           << "`, which the window has too",
                                                    declared.place);
}

/// A cell that needs more than a constant or an argument. The frame is the newest.
constexpr value initial_cell(machine& m, int initial, value new_target) {
  if (initial >= 0) {
    m.charge(10);
    return new_closure(m, initial, m.scope);
  }
  if (initial <= starts_as_global)
    return existing_global(m, m.shared.code.globals[starts_as_global - initial]);
  const frame now = m.frames.back();
  if (initial == starts_as_new_target || initial == starts_as_callee)
    return initial == starts_as_callee ? m.stack[now.base] : new_target;
  const function_code& code = m.shared.code.functions[now.function];
  const value self = m.stack[now.base + 1];
  if (initial == starts_as_this)
    return self.is == kind::object || (code.flags & is_strict) != 0 ? self
           : is_nullish(self)                                       ? global_object(m)
                                                                    : to_object(m, self);
  const value list = m.new_object(object_kind::arguments);
  for (int i = 0; i < now.count; ++i) {
    m.append(list, m.stack[now.base + 2 + i]);
    m.charge(8);
  }
  if ((code.flags & (is_strict | has_complex_parameters)) == 0 && code.length > 0)
    m.objects[list.ref].flags |= mirrors_parameters;
  if ((code.flags & is_library) != 0) return list;
  if ((code.flags & is_strict) == 0)
    m.add_property(list.ref, m.key_of("callee"), m.stack[now.base], not_enumerable);
  return m.add_property(list.ref, keys::iterator, intrinsic(m, "array_values"), not_enumerable), list;
}

/// A scope is a cell with its size and its parent, then its variables.
constexpr void enter_scope(machine& m, scope_layout layout, int first_argument = 0, int count = 0,
                           value new_target = {}) {
  const int first = m.cells.size;
  if (first + layout.size >= m.cells.capacity) m.cells.reserve(2 * first + layout.size + 48);
  m.cells.items[first] = {static_cast<kind>(layout.size), m.scope};
  m.scope = first;
  m.cells.size += layout.size + 1;
  m.loop.choices.steps += 10 + 7 * layout.size;
  // Making one cell's value can move all the cells, and none may be uninitialised then.
  for (int i = 1; i <= layout.size; ++i) m.cells.items[first + i] = empty;
  for (int i = 0; i < layout.size; ++i) {
    const int initial = m.shared.code.initials.items[layout.first + i];
    if (initial == starts_empty) continue;
    // Apart from the assignment, because GCC 12 would take the cell's address first.
    const value made = initial == starts_undefined || (initial == starts_as_argument && i >= count) ? value{}
                       : initial == starts_as_argument ? m.stack.items[first_argument + i]
                                                       : initial_cell(m, initial, new_target);
    m.cells.items[first + 1 + i] = made;
  }
}

constexpr value& variable(machine& m, int place) {
  int scope = m.scope;
  for (int hops = place % place_hops; hops > 0; --hops) {
    scope = m.cells.items[scope].ref;
    ++m.loop.choices.steps;
  }
  m.loop.choices.steps += 5;
  return m.cells.items[scope + place / place_hops];
}

constexpr bool push_frame(machine& m, frame_kind is, int function, int base, int count, int subject,
                          int coroutine) {
  if (m.frames.size == m.frames.capacity) m.frames.reserve(m.frames.size * 2 + 4);
  if (m.frames.size >= m.loop.host.limits.call_depth && !may_call_deeper(m)) return false;
  m.frames.items[m.frames.size++] = {is,      function, base,      count,       m.address,
                                     m.scope, subject,  coroutine, m.cells.size};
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
  m.slice = m.frames.size == m.floor ? 0 : m.slice;
}

/// The closure, `this` and `count` arguments are on the stack from `base`.
constexpr void enter_function(machine& m, int base, int count, frame_kind is, int subject, value new_target) {
  const object& callee = m.objects.items[m.stack.items[base].ref];
  const function_code& code = m.shared.code.functions.items[callee.a];
  if (m.spinning != none && (code.flags & is_library) == 0 && !has_no_effects(m.shared.code, code)) {
    m.refuse("a loop that only passes time calls a function with effects, an unknown number of times");
    return;
  }
  if ((code.flags & (is_async | is_generator)) == is_async) {
    is = frame_kind::async_function;
    subject = m.promises.create();
  }
  if (!push_frame(m, is, callee.a, base, count, subject, none)) return;
  m.address = code.entry;
  m.scope = callee.b;
  m.loop.choices.steps += 24;
  if (m.shared.code.layouts.items[code.layout].size > 0)
    enter_scope(m, m.shared.code.layouts.items[code.layout], base + 2, count, new_target);
}

/// A coroutine's first elements. Its operands follow.
enum coroutine_field : int { its_state, its_address, its_scope, its_function, its_promise, its_operands };

constexpr coroutine_state state_of(machine& m, value coroutine) {
  return static_cast<coroutine_state>(m.element(coroutine, its_state).ref);
}
constexpr void set_state(machine& m, int coroutine, coroutine_state state) {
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
  m.charge(40 + 2 * saved.b);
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
    m.throw_value(how == resumption::throwing ? sent : value{kind::alias, m.new_pair(sent, {})});
}

/// The callee as the source spells it, if that is how V8 would. Otherwise nothing.
constexpr text spelled_callee(const machine& m, int span) {
  text out;
  const char* const first = m.shared.source.chars + span / span_lengths;
  for (const char* c = first; c != first + span % span_lengths; ++c) {
    if (number::digit_value(*c) < 36 || *c == '.' || *c == '_' || *c == '$')
      out << *c;
    else if (*c != '\n' && *c != '\r' && (*c != ' ' || c[-1] <= ' '))
      return {};
  }
  return out;
}

constexpr void throw_about_operand(machine& m, value operand, int span, const char* complaint) {
  if (operand.is == kind::unknown) {
    refuse_unknown(m, operand, "a call or an iteration");
    return;
  }
  const bool in_library = m.address == none || m.shared.code.instructions[m.address - 1].place == 0;
  text message = spelled_callee(m, in_library ? 0 : span);
  const bool is_verbatim = message.chars.size > 0;
  if (!is_verbatim) message = brief_text(m, operand);
  throw_error(m, "TypeError", message << complaint, is_verbatim);
}

constexpr void throw_missing_new(machine& m, int name) {
  text message;
  if (name == none)
    message << "Class constructors";
  else
    message << "Class constructor " << m.strings[name];
  throw_type_error(m, message << " cannot be invoked without 'new'");
}

constexpr void call_resolver(machine& m, int id, value argument) {
  if (!claim_resolution(m, id)) return;
  if (m.objects.items[id].c == 0)
    resolve_promise(m, m.objects.items[id].a, argument);
  else
    reject_promise(m, m.objects.items[id].a, argument);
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
    if (new_target.is == kind::undefined)
      return (code.flags & is_class_constructor) == 0
                 ? enter_function(m, base, count, frame_kind::call, none, {})
                 : throw_missing_new(m, code.name);
    const value made =
        (code.flags & is_derived) != 0
            ? value{kind::undefined, none}
            : m.new_object(object_kind::ordinary, prototype_for(m, new_target, "Object.prototype"));
    if (m.charge(50); !m.failing) {
      m.stack.items[base + 1] = made;
      enter_function(m, base, count, frame_kind::construction, made.ref, new_target);
    }
  } else if (is == object_kind::native) {
    const native_function native = m.shared.declaration(m.objects.items[callee.ref].a).native;
    if (native == nullptr) {
      compile_function(m, callee.ref);
      return m.failing ? void() : begin_call(m, count, new_target, span);
    }
    const int depth = (m.loop.choices.steps += 50, m.frames.size);
    const value result = native(m, {m, base + 2, count, m.stack.items[base + 1], new_target});
    if (m.frames.size == depth) {
      m.top = m.stack.items + base;
      *m.top++ = result;
    }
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
  return begin_call(m, sizeof...(given)), m.top[-1];
}

constexpr void finish_frame(machine& m, value result) {
  const frame done = m.frames.items[m.frames.size - 1];
  if (done.is == frame_kind::async_function) {
    resolve_promise(m, done.subject, result);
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

/// Saves the newest frame in its coroutine, and returns from it.
constexpr void suspend(machine& m, coroutine_state state, value given) {
  const frame now = m.frames.items[m.frames.size - 1];
  value coroutine{kind::object, now.coroutine};
  if (now.coroutine == none)
    coroutine = m.new_object(object_kind::coroutine,
                             now.is == frame_kind::async_function
                                 ? none
                                 : prototype_for(m, m.stack[now.base],
                                                 (m.shared.code.functions[now.function].flags & is_async) != 0
                                                     ? "AsyncGenerator.prototype"
                                                     : "Generator.prototype"));
  const value promise = now.is == frame_kind::async_function ? promise_object(m, now.subject) : value{};
  const value* operand = m.stack.items + now.base + 2 + now.count;
  const int size = its_operands + static_cast<int>(m.top - operand);
  m.objects.items[coroutine.ref].b = 0;
  m.reserve_elements(coroutine, size);
  m.objects.items[coroutine.ref].b = size;
  m.pinned = m.cells.size;
  m.charge(50 + 4 * size);
  value* to = &m.element(coroutine, 0);
  *to++ = integer(static_cast<int>(state));
  *to++ = {kind::address, m.address};
  *to++ = {kind::scope, m.scope};
  *to++ = integer(now.function);
  *to++ = promise;
  while (operand != m.top) *to++ = *operand++;

  if (now.is == frame_kind::async_function) {
    m.charge(50);
    m.promises.await(guest_of(m), given, {kind::continuation, coroutine.ref}, m.site());
    return pop_frame(m, promise);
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

/// Takes a throw one frame further: to a handler in it, into its promise, or out of it.
constexpr void unwind(machine& m) {
  if (m.charge(20), m.spinning = none; !m.loop.running()) {
    m.frames.size = m.floor + 1;
    return pop_frame(m, {});
  }
  const frame now = m.frames.back();
  const bool is_return = m.thrown.is == kind::alias;
  for (const value* const bottom = m.stack.items + now.base + 2 + now.count; m.top > bottom; m.charge(3))
    if (const value entry = *--m.top;
        entry.is == kind::cleanup || (entry.is == kind::handler && !is_return)) {
      m.address = entry.ref;
      m.scope = m.top[-1].ref;
      m.top[-1] = m.thrown;
      m.failing = false;
      return;
    }
  if (is_return) {
    m.failing = false;
    return finish_frame(m, m.cells[m.thrown.ref]);
  }
  if (now.is == frame_kind::async_function || now.is == frame_kind::executor) {
    const int record = now.is == frame_kind::executor ? m.objects[now.subject].a : now.subject;
    if (m.failing = false; now.is != frame_kind::executor || claim_resolution(m, now.subject))
      m.promises.reject(m.loop, record, m.thrown, m.thrown_site);
    m.charge(40);
    return pop_frame(m, promise_object(m, record));
  }
  if (now.coroutine != none) set_state(m, now.coroutine, coroutine_state::done);
  pop_frame(m, {});
}

}  // namespace tickwise::javascript
