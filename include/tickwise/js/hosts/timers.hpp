#pragma once

#include <tickwise/js/hosts/declare.hpp>
#include <tickwise/js/machine/unknown_delays.hpp>
#include <tickwise/loop/timers.hpp>

// Timers, immediates, ticks and microtasks. Nearly every program uses them, so they are native.

namespace tickwise::javascript::hosts {

/// `self`, if the function can see it. A handle that only its own callback held would make every round of a
/// polling loop a new state.
constexpr value receiver_for(const machine& m, value function, value self) {
  const object& callee = m.objects.items[function.ref];
  const bool sees_it =
      callee.is == object_kind::closure && (m.shared.code.functions.items[callee.a].flags & uses_this) != 0;
  return sees_it ? self : value{};
}

constexpr value reject_callback(machine& m, value given) {
  return invoke(m, intrinsic(m, "check_callback"), {}, given);
}

/// An unordered loop cannot know a timer's number. A reading of its stopped clock stands in: that is truthy
/// and equal to itself, and a program that wants to know more ends the survey.
constexpr value number_for_timer(machine& m) {
  if (!m.loop.is_unordered) return integer(engine::next_timer_number(m.loop));
  return time_value(m, m.loop.clock.read_finely(), performance_origin);
}

constexpr int timer_stood_for(machine& m, value given) {
  if (is_nullish(given) || given == integer(0)) return none;
  const unknown x = is_unknown(m, given, unknown_kind::time) ? m.unknowns[given.ref] : unknown{};
  for (int id = m.loop.timers.timers.size - 1; id >= 0 && x.b == performance_origin; --id)
    if (m.loop.timers.timers[id].stand_in == x.a && x.offset == 0 && x.scale == 1) return id;
  m.loop.note_trait(engine::sees_silent_tasks);
  return none;
}

constexpr value new_timeout(machine& m, int id) {
  if (m.timeout_prototype == none) m.timeout_prototype = builtin_object(m, "Timeout.prototype").ref;
  return new_handle(m, m.timeout_prototype, "timer", {kind::timer_handle, id});
}

constexpr value start_timer(machine& m, const arguments& args, bool repeats) {
  const bool in_browser = m.loop.is_browser();
  if (in_browser && (args.count == 0 || args[1].is == kind::symbol))
    return throw_misuse(m, "a timer needs a handler, and a number as its delay");
  value function = args[0];
  if (!m.is_callable(function))
    function =
        in_browser ? invoke(m, intrinsic(m, "timer_code"), {}, function) : reject_callback(m, function);
  if (m.failing) return {};
  if (m.loop.node.open_handles > 0) invoke(m, intrinsic(m, "start_idle_timers"), {});
  if (m.host_listener.is != kind::undefined && !in_browser &&
      (args[1].is != kind::integer || args[1].ref < 0))
    invoke(m, intrinsic(m, "check_delay"), {}, args[1]);
  const engine::timer_delay delay = timer_delay_of(m, args[1]);
  if (m.failing) return {};
  const int id = m.loop.timers.timers.size;
  const value handle = in_browser ? number_for_timer(m) : new_timeout(m, id);
  const value self = receiver_for(m, function, handle);
  const engine::callback work =
      callback_for(m, function, in_browser && self == handle ? global_object(m) : self, args, 2);
  engine::set_timer(m.loop, work, delay, repeats);
  if (in_browser && m.loop.is_unordered) m.loop.timers.timers[id].stand_in = m.unknowns[handle.ref].a;
  return handle;
}

constexpr value set_timeout(machine& m, const arguments& args) { return start_timer(m, args, false); }
constexpr value set_interval(machine& m, const arguments& args) { return start_timer(m, args, true); }

constexpr value has_timers(machine& m, const arguments& /*args*/) { return boolean(!m.loop.timers.empty()); }

/// The timer or task that a handle stands for, or none. A browser's handles are numbers from 1.
constexpr int handle_target(machine& m, value handle, text_view slot, int count) {
  if (m.loop.is_browser()) {
    const int number = number::to_int32(to_number(m, handle));
    return !m.failing && number > 0 && number <= count ? number - 1 : none;
  }
  const value id = get_slot(m, handle, slot);
  return id.is == kind::undefined ? none : id.ref;
}

constexpr value clear_timer(machine& m, const arguments& args) {
  if (m.loop.is_browser() && args[0].is == kind::symbol) return throw_misuse(m, "a timer's id is a number");
  const int id = !m.loop.is_browser() ? handle_target(m, args[0], "timer", 0)
                 : m.loop.is_unordered
                     ? timer_stood_for(m, args[0])
                     : engine::timer_numbered(m.loop, number::to_int32(to_number(m, args[0])));
  if (m.failing) return {};
  if (id != none) engine::clear_timer(m.loop, id);
  return {};
}

constexpr value set_immediate(machine& m, const arguments& args) {
  if (!m.is_callable(args[0])) return reject_callback(m, args[0]);
  const value handle = m.loop.is_browser() ? value{} : new_handle(m, "Immediate.prototype", "task", {});
  const int id =
      engine::set_immediate(m.loop, callback_for(m, args[0], receiver_for(m, args[0], handle), args, 1));
  if (m.loop.is_browser()) return integer(id + 1);
  // The handle had to exist before the task did, so its slot is filled in only now.
  m.properties.items[m.objects.items[handle.ref].newest_property].held = {kind::task_handle, id};
  return handle;
}

constexpr value clear_immediate(machine& m, const arguments& args) {
  if (get_slot(m, args[0], "timer").is == kind::timer_handle)
    return m.refuse_unsupported("clearImmediate of a timer");
  const int id = handle_target(m, args[0], "task", m.loop.tasks.tasks.size);
  if (id != none && m.loop.tasks.tasks[id].queue == engine::immediate_queue) engine::cancel_task(m.loop, id);
  return {};
}

constexpr value next_tick(machine& m, const arguments& args) {
  if (!m.is_callable(args[0])) return reject_callback(m, args[0]);
  m.loop.queue_tick(callback_for(m, args[0], {}, args, 1));
  return value{};
}

constexpr value queue_microtask(machine& m, const arguments& args) {
  if (!m.is_callable(args[0]))
    return invoke(m, intrinsic(m, "check_function"), {}, args[0], m.string("callback"));
  m.loop.queue_job(callback_for(m, args[0], {}, args, args.count));
  return value{};
}

/// `%handle(operation, handle)`, for the methods of Timeout and Immediate.
constexpr value handle_operation(machine& m, const arguments& args) {
  const value timer = get_slot(m, args[1], "timer");
  const value task = get_slot(m, args[1], "task");
  const bool is_timer = timer.is == kind::timer_handle;
  if (!is_timer && task.is != kind::task_handle)
    return m.refuse_unsupported("a timer's method on another object");
  const text_view operation = m.view(args[0]);
  if (operation == "has ref") {
    m.loop.note_use(handle_of(is_timer ? timer : task), access_mode::read);
    if (is_timer) return boolean(m.loop.timers.timers[timer.ref].keeps_alive);
    const engine::task& queued = m.loop.tasks.tasks[task.ref];
    return boolean(queued.keeps_alive != 0 && queued.queue != none);
  }
  if (operation == "refresh") {
    settle_work(m);
    engine::refresh_timer(m.loop, timer.ref);
  } else if (is_timer) {
    engine::set_timer_keeps_alive(m.loop, timer.ref, operation == "ref");
  } else {
    engine::set_task_keeps_alive(m.loop, task.ref, operation == "ref");
  }
  return args[1];
}

}  // namespace tickwise::javascript::hosts
