#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/api/frames.hpp>
#include <tickwise/api/io.hpp>
#include <tickwise/js/hosts/declare.hpp>
#include <tickwise/js/machine/guest.hpp>
#include <tickwise/js/names/host_objects.hpp>
#include <tickwise/loop/node/poll_phase.hpp>

// The operations of loop/ and api/ as intrinsics. The self-hosted APIs schedule through these alone.

namespace tickwise::javascript::hosts {

/// `%await_request(kind, callback, lane, ...values)`: work on another thread. A number for a kind is the
/// polls that a file takes. Returns an id for
/// `%cancel_request`.
constexpr value await_request(machine& m, const arguments& args) {
  const engine::callback work = callback_for(m, args[1], {}, args, 3);
  const int lane = args[2].is == kind::integer ? args[2].ref : none;
  if (args[0].is == kind::integer)
    return {kind::request_handle, engine::request_file(m.loop, work, args[0].ref)};
  const text_view what = m.view(args[0]);
  if (what == "file") return {kind::request_handle, engine::request_file(m.loop, work)};
  if (what == "read") return {kind::request_handle, engine::read_file(m.loop, work)};
  if (what == "promised read") return {kind::request_handle, engine::read_file_for_promise(m.loop, work)};
  if (what == "write") return {kind::request_handle, engine::write_file(m.loop, work)};
  if (what == "socket") return {kind::request_handle, engine::await_socket(m.loop, work, lane)};
  if (what == "network") return {kind::request_handle, engine::await_network(m.loop, work, lane)};
  if (what == "idle") return {kind::request_handle, engine::request_idle(m.loop, work)};
  return {kind::request_handle, engine::await_local_response(m.loop, work)};
}

/// `%has_come_or_await(callback)`.
constexpr value has_come_or_await(machine& m, const arguments& args) {
  return boolean(engine::has_come_or_await(m.loop, callback_for(m, args[0], {}, args, args.count)));
}

constexpr int browser_queue(text_view source) {
  if (source == "message") return engine::posted_message_queue;
  if (source == "user-blocking") return engine::user_blocking_queue;
  if (source == "continuation") return engine::continuation_queue;
  if (source == "user-visible") return engine::user_visible_queue;
  if (source == "background") return engine::background_queue;
  return source == "signal" ? engine::dom_queue : engine::timer_queue;
}

/// `%post(queue, callback)`. A browser's queues return an id for `%cancel_task`.
constexpr value post(machine& m, const arguments& args) {
  const engine::callback work = callback_for(m, args[1], {}, args, args.count);
  const text_view queue = m.view(args[0]);
  if (queue == "frame") return {kind::task_handle, engine::request_frame(m.loop, work)};
  if (queue != "pending" && queue != "close")
    return {kind::task_handle, engine::post_task(m.loop, browser_queue(queue), work)};
  if (queue == "pending") engine::fail_connection(m.loop, work);
  if (queue == "close") engine::close_handle(m.loop, work);
  return {};
}

/// `%port(operation, port, argument)`.
constexpr value port_operation(machine& m, const arguments& args) {
  const text_view operation = m.view(args[0]);
  const int port = args[1].ref;
  if (operation == "open") return integer(engine::open_port(m.loop));
  if (operation == "is visited") return boolean(engine::poll_phase::is_visiting(m.loop, port));
  if (operation == "start") engine::start_port(m.loop, port, args[2].ref != 0);
  if (operation == "ref") engine::set_port_keeps_alive(m.loop, port, args[2].ref != 0);
  if (operation == "close") engine::close_port(m.loop, port);
  if (operation == "post") engine::post_to_port(m.loop, port, callback_for(m, args[2], {}, args, args.count));
  return {};
}

/// `%observer(operation, callback or observer)`.
constexpr value observer_operation(machine& m, const arguments& args) {
  engine::mutation_observers& observers = m.observers;
  const text_view operation = m.view(args[0]);
  if (operation == "create") return integer(observers.create(callback_for(m, args[1], {}, args, args.count)));
  if (operation == "record") observers.add_record(m.loop, args[1].ref, m.site());
  if (operation == "drop") observers.drop_records(args[1].ref);
  return {};
}

constexpr value unwind_if_over(machine& m) { return m.loop.running() ? value{} : m.stop(); }

constexpr value cancel_request(machine& m, const arguments& args) {
  engine::cancel_completion(m.loop, args[0].ref);
  return value{};
}
/// Whether a request has not completed.
constexpr value is_awaited(machine& m, const arguments& args) {
  m.loop.note_trait(engine::sees_silent_tasks);
  m.loop.note_use({engine::handle_kind::request, args[0].ref});
  return boolean(m.loop.completions.index_of(args[0].ref) != none);
}
constexpr value cancel_task(machine& m, const arguments& args) {
  engine::cancel_task(m.loop, args[0].ref);
  return value{};
}
constexpr value count_handles(machine& m, const arguments& args) {
  engine::count_open_handle(m.loop, args[0].ref);
  return value{};
}
/// `%is_among(word, "some words")`, which is far cheaper in the compiler than an array's `includes`.
constexpr value is_among(machine& m, const arguments& args) {
  if (args[0].is != kind::string) return boolean(false);
  const text_view word = m.view(args[0]), list = m.scan(args[1], 2 * price::word);
  for (int start = 0, end = 0; start < list.length; start = ++end) {
    while (end < list.length && list.chars[end] != ' ') ++end;
    if (word == text_view{list.chars + start, end - start}) return boolean(true);
  }
  return boolean(false);
}

/// `%has_any(text, characters)`.
constexpr value has_any(machine& m, const arguments& args) {
  const value whole = to_string(m, args[0]);
  const text_view wanted = m.view(args[1]), chars = m.scan(whole, price::word * (wanted.length + 1));
  for (const char each : chars)
    for (const char other : wanted)
      if (each == other) return boolean(true);
  return boolean(false);
}

/// `%expose(object, ...literals)` gives it attributes that programs can read and cannot change.
constexpr value expose(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return throw_misuse(m, "Illegal invocation");
  for (int i = 1; i < args.count; ++i) {
    if (args[i].is != kind::object) continue;
    for (int at = m.objects[args[i].ref].newest_property; at != none; at = m.properties[at].older) {
      const property field = m.properties[at];
      define(m, args[0], field.name, field.held, configurable);
    }
  }
  return args[0];
}

/// `%is_platform_event(type)`: whether some browser has an `on` attribute of that name.
constexpr value is_platform_event(machine& m, const arguments& args) {
  text name;
  name << "on" << m.view(args[0]);
  const auto is_listed = [&](text_view owner) {
    return names::find_hosts(*names::find_owner(owner), name) != nullptr;
  };
  return boolean(is_listed("HTMLElement.prototype") || is_listed("globalThis") || is_listed("document"));
}

constexpr value load_fetch(machine& m, const arguments& /*args*/) {
  engine::load_fetch(m.loop);
  return {};
}

/// `%check_ownership(object, key, in_detail)` gives the key, converted if the object is one.
constexpr value check_ownership(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return args[1];
  const key name = to_key(m, args[1]);
  if (!m.failing) check_ownership_is_known(m, args[0].ref, name, args[2].ref != 0);
  return args[1].is == kind::object && !m.failing ? key_value(m, name) : args[1];
}

/// Whether a built-in object is one of Node's modules, which can then be listed.
constexpr value is_module(machine& m, const arguments& args) {
  return boolean(spread_module(m, args[0].ref));
}

/// `%equates_connections(is_told_apart)`.
constexpr value equates_connections(machine& m, const arguments& args) {
  return boolean(m.loop.equates_connections(args[0].ref != 0));
}

constexpr value has_microtasks(machine& m, const arguments& /*args*/) {
  return boolean(m.loop.has_microtasks());
}
constexpr value allowed_faults(machine& m, const arguments& /*args*/) { return integer(m.loop.host.faults); }
constexpr value either(machine& m, const arguments& /*args*/) { return boolean(m.loop.choose(2) == 0); }
constexpr value is_same(machine& m, const arguments& args) {
  const value a = args[0], b = args[1];
  return boolean(a == b || (a.is == kind::string && b.is == kind::string && is_same_text(m, a, b)));
}

/// `%report(error)`, for an error that has just been caught.
constexpr value report(machine& m, const arguments& args) {
  engine::report_exception(guest_of(m), args[0], m.thrown_site);
  return unwind_if_over(m);
}
constexpr value run_jobs(machine& m, const arguments& /*args*/) {
  engine::run_jobs_after_listener(guest_of(m));
  return unwind_if_over(m);
}

}  // namespace tickwise::javascript::hosts
