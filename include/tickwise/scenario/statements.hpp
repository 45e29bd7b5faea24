#pragma once

#include <tickwise/scenario/task_list.hpp>
#include <tickwise/support/fixed_string.hpp>

// The statements as types. Each lowers by calling the task list's method of the same name.

namespace tickwise {

/// A type with `static constexpr build(task_list&)`. That may return a handle, for `let`.
template <class T>
concept is_statement = requires(task_list& list) { T::build(list); };

/// A statement that makes something to refer to.
template <class T>
concept is_expression = requires(task_list& list, task_handle made) { made = T::build(list); };

}  // namespace tickwise

namespace tickwise::engine {

// The statement templates take any type, and leave the complaint to these two: a constraint on a pack of
// 1,000 is past Clang's limits, and a failed one buries its cause under further errors.

template <class T>
constexpr bool lower_statement(task_list& list) {
  if constexpr (is_statement<T>) {
    T::build(list);
  } else {
    list.fail(text{} << spelling<T>() << " is not a statement: use console_log, set_timeout and the like");
  }
  return true;
}

template <class T>
constexpr task_handle lower_expression(task_list& list) {
  if constexpr (is_expression<T>) {
    return T::build(list);
  } else {
    list.fail(text{} << spelling<T>() << " makes no promise, timer or other thing to refer to");
    return task_handle{};
  }
}

/// An empty name is no handle.
constexpr task_handle find_name(task_list& list, text_view name) {
  return name.length == 0 ? task_handle{} : list.named(name);
}

}  // namespace tickwise::engine

namespace tickwise {

/// Several statements as one.
template <class... Statements>
struct block {
  static constexpr void build([[maybe_unused]] task_list& list) {
    [[maybe_unused]] const bool each[] = {true, engine::lower_statement<Statements>(list)...};
  }
};

/// The same, with names of its own.
template <class... Statements>
struct local_block {
  static constexpr void build(task_list& list) { list.local_block(block<Statements...>::build); }
};

template <fixed_string Text>
struct console_log {
  static constexpr void build(task_list& list) { list.console_log(Text.view()); }
};

template <class T>
struct emit_type {
  static constexpr void build(task_list& list) { list.emit_type<T>(); }
};

template <unsigned Ms>
struct busy {
  static constexpr void build(task_list& list) { list.busy(Ms); }
};

template <long long Ms, class... Body>
struct set_timeout {
  static constexpr task_handle build(task_list& list) { return list.set_timeout(Ms, block<Body...>::build); }
};

template <long long Ms, class... Body>
struct set_interval {
  static constexpr task_handle build(task_list& list) { return list.set_interval(Ms, block<Body...>::build); }
};

template <fixed_string Name>
struct clear_timeout {
  static constexpr void build(task_list& list) { list.clear_timeout(list.named(Name.view())); }
};

template <fixed_string Name>
struct clear_interval : clear_timeout<Name> {};

template <class... Body>
struct set_immediate {
  static constexpr task_handle build(task_list& list) { return list.set_immediate(block<Body...>::build); }
};

template <fixed_string Name>
struct clear_immediate {
  static constexpr void build(task_list& list) { list.clear_immediate(list.named(Name.view())); }
};

template <fixed_string Name>
struct ref_handle {
  static constexpr void build(task_list& list) { list.ref_handle(list.named(Name.view())); }
};

template <fixed_string Name>
struct unref_handle {
  static constexpr void build(task_list& list) { list.unref_handle(list.named(Name.view())); }
};

template <fixed_string Name>
struct refresh_timer {
  static constexpr void build(task_list& list) { list.refresh_timer(list.named(Name.view())); }
};

template <class... Body>
struct next_tick {
  static constexpr void build(task_list& list) { list.next_tick(block<Body...>::build); }
};

template <class... Body>
struct queue_microtask {
  static constexpr void build(task_list& list) { list.queue_microtask(block<Body...>::build); }
};

struct promise_resolve {
  static constexpr task_handle build(task_list& list) { return list.promise_resolve(); }
};

template <fixed_string Message = "rejected", fixed_string Error = "Error">
struct promise_reject {
  static constexpr task_handle build(task_list& list) {
    return list.promise_reject(Message.view(), Error.view());
  }
};

template <class... Body>
struct promise_then {
  static constexpr task_handle build(task_list& list) { return list.promise_then(block<Body...>::build); }
};

template <class... Executor>
struct new_promise {
  static constexpr task_handle build(task_list& list) { return list.new_promise(block<Executor...>::build); }
};

template <fixed_string Name = "">
struct resolve_promise {
  static constexpr void build(task_list& list) { list.resolve_promise(engine::find_name(list, Name.view())); }
};

template <fixed_string Name = "", fixed_string Message = "rejected", fixed_string Error = "Error">
struct reject_promise {
  static constexpr void build(task_list& list) {
    list.reject_promise(engine::find_name(list, Name.view()), Message.view(), Error.view());
  }
};

template <class... Body>
struct then_do {
  static constexpr task_handle attach(task_list& list, task_handle to) {
    return list.then_do(to, block<Body...>::build);
  }
};

template <class... Body>
struct catch_do {
  static constexpr task_handle attach(task_list& list, task_handle to) {
    return list.catch_do(to, block<Body...>::build);
  }
};

template <class... Body>
struct finally_do {
  static constexpr task_handle attach(task_list& list, task_handle to) {
    return list.finally_do(to, block<Body...>::build);
  }
};

template <class Promise, class... Links>
struct promise_chain {
  static constexpr task_handle build(task_list& list) {
    task_handle last = engine::lower_expression<Promise>(list);
    [[maybe_unused]] const task_handle each[] = {last, last = attach<Links>(list, last)...};
    return last;
  }

 private:
  template <class Link>
  static constexpr task_handle attach(task_list& list, task_handle to) {
    if constexpr (requires { Link::attach(list, to); }) {
      return Link::attach(list, to);
    } else {
      list.fail(engine::text{} << engine::spelling<Link>() << " is not then_do, catch_do or finally_do");
      return to;
    }
  }
};

template <class... Body>
struct async_function {
  static constexpr task_handle build(task_list& list) { return list.async_function(block<Body...>::build); }
};

template <class... Promise>
  requires(sizeof...(Promise) <= 1)
struct await {
  static constexpr void build(task_list& list) { list.await(engine::lower_expression<Promise>(list)...); }
};

template <class Promise>
struct return_promise {
  static constexpr void build(task_list& list) {
    list.return_promise(engine::lower_expression<Promise>(list));
  }
};

template <fixed_string Message = "thrown", fixed_string Error = "Error">
struct throw_error {
  static constexpr void build(task_list& list) { list.throw_error(Message.view(), Error.view()); }
};

template <class Attempt, class... Rescue>
struct try_catch {
  static constexpr void build(task_list& list) {
    list.try_catch(block<Attempt>::build, block<Rescue...>::build);
  }
};

template <int Count, class... Body>
struct on_run {
  static constexpr void build(task_list& list) { list.on_run(Count, block<Body...>::build); }
};

template <class... Body>
struct define_function {
  static constexpr task_handle build(task_list& list) { return list.define_function(block<Body...>::build); }
};

template <fixed_string Name>
struct call_function {
  static constexpr void build(task_list& list) { list.call_function(list.named(Name.view())); }
};

template <fixed_string Name, class Value>
struct let {
  static constexpr task_handle build(task_list& list) {
    return list.let(Name.view(), engine::lower_expression<Value>(list));
  }
};

template <fixed_string Name>
struct named {
  static constexpr task_handle build(task_list& list) { return list.named(Name.view()); }
};

template <class... Body>
struct read_file {
  static constexpr void build(task_list& list) { list.read_file(block<Body...>::build); }
};

template <class... Body>
struct stat_file {
  static constexpr void build(task_list& list) { list.stat_file(block<Body...>::build); }
};

template <class... Body>
struct failed_connection {
  static constexpr void build(task_list& list) { list.failed_connection(block<Body...>::build); }
};

template <class... Body>
struct socket_close {
  static constexpr void build(task_list& list) { list.socket_close(block<Body...>::build); }
};

template <class... Body>
struct server_close {
  static constexpr void build(task_list& list) { list.server_close(block<Body...>::build); }
};

template <fixed_string Event, class... Body>
struct process_on {
  static constexpr void build(task_list& list) { list.process_on(Event.view(), block<Body...>::build); }
};

template <int Code = 0>
struct process_exit {
  static constexpr void build(task_list& list) { list.process_exit(Code); }
};

template <class... Body>
struct post_message {
  static constexpr void build(task_list& list) { list.post_message(block<Body...>::build); }
};

template <class... Body>
struct http_response {
  static constexpr void build(task_list& list) { list.http_response(block<Body...>::build); }
};

template <class... Body>
struct request_animation_frame {
  static constexpr task_handle build(task_list& list) {
    return list.request_animation_frame(block<Body...>::build);
  }
};

template <fixed_string Name>
struct cancel_animation_frame {
  static constexpr void build(task_list& list) { list.cancel_animation_frame(list.named(Name.view())); }
};

template <class... Body>
struct request_idle_callback {
  static constexpr void build(task_list& list) { list.request_idle_callback(block<Body...>::build); }
};

template <class... Body>
struct mutation_observer {
  static constexpr task_handle build(task_list& list) {
    return list.mutation_observer(block<Body...>::build);
  }
};

template <fixed_string Name>
struct mutate {
  static constexpr void build(task_list& list) { list.mutate(list.named(Name.view())); }
};

template <fixed_string Event, class... Body>
struct add_event_listener {
  static constexpr void build(task_list& list) {
    list.add_event_listener(Event.view(), block<Body...>::build);
  }
};

template <fixed_string Event>
struct dispatch_event {
  static constexpr void build(task_list& list) { list.dispatch_event(Event.view()); }
};

template <fixed_string Event>
struct user_event {
  static constexpr void build(task_list& list) { list.user_event(Event.view()); }
};

template <class... Body>
struct at_any_time {
  static constexpr void build(task_list& list) { list.at_any_time(block<Body...>::build); }
};

template <fixed_string Phase, class... Body>
struct post_to {
  static constexpr void build(task_list& list) { list.post_to(Phase.view(), block<Body...>::build); }
};

}  // namespace tickwise
