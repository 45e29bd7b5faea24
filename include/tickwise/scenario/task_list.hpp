#pragma once

#include <tickwise/scenario/body.hpp>
#include <tickwise/support/checked_index.hpp>

namespace tickwise::engine {

// <tickwise/tickwise.hpp> defines these, which a scenario with state therefore includes.
template <class State, class Runner = scenario_runner>
class state_space;
template <opcode Use, class List, class Function, class... Arguments>
constexpr int add_state_function(List& list, state_table* table, const Function& function,
                                 const Arguments&... arguments);

}  // namespace tickwise::engine

namespace tickwise {

class task_list;

/// Refers to what a statement made last: a timer, an immediate, a frame request, a promise, an observer or a
/// function.
struct task_handle {
  int variable = engine::none;
};

/// Adds statements to the list that it is given. It may also take the handle of the statement it belongs to.
template <class T>
concept is_builder = requires(T& build, task_list& list) { build(list); } ||
                     requires(T& build, task_list& list, task_handle self) { build(list, self); };

/// Text, a character or a whole number.
template <class T>
concept is_printable =
    requires(engine::text& out, const T& part) { out << part; } || requires(const T& part) {
      engine::text_view{part.data(), static_cast<int>(part.size())};
    } || requires(const T& part) { part % 1; };

/// A scenario under construction. Each method adds the statement of the same name; docs/reference.md gives
/// the JavaScript that each stands for.
class task_list {
  using opcode = engine::opcode;
  using text_view = engine::text_view;
  static constexpr int none = engine::none;

 public:
  // Output and time.

  /// Prints its arguments with spaces between them.
  template <is_printable... Parts>
  constexpr void console_log(const Parts&... parts) {
    if (steps() > most_steps_) return;
    engine::text line;
    [[maybe_unused]] int count = 0;
    (append(line << (count++ == 0 ? "" : " "), parts), ...);
    console_log(line.view());
  }
  constexpr void console_log(text_view lines) {
    if (steps() > most_steps_) return;
    steps_besides_ += engine::price::entry + engine::price::item * lines.length;
    int start = 0;
    for (int i = 0; i <= lines.length; ++i)
      if (i == lines.length || lines.chars[i] == '\n') {
        add(opcode::console_log, {}, built_.texts.intern({lines.chars + start, i - start}));
        start = i + 1;
      }
  }

  template <class T>
  constexpr void emit_type() {
    print_type(engine::tag_of<T>::value);
  }

  constexpr void busy(long long ms) { add(opcode::busy, {}, ms < 0 ? 0 : ms); }

  // Timers, immediates, ticks and jobs.

  constexpr task_handle set_timeout(long long ms, const is_builder auto& body) {
    need(engine::timers_api, "set_timeout");
    return nest(opcode::set_timeout, body, ms);
  }
  constexpr task_handle set_interval(long long ms, const is_builder auto& body) {
    need(engine::timers_api, "set_interval");
    return nest(opcode::set_interval, body, ms);
  }
  constexpr void clear_timeout(task_handle timer) { add(opcode::clear_timer, timer); }
  constexpr void clear_interval(task_handle timer) { add(opcode::clear_timer, timer); }
  constexpr task_handle set_immediate(const is_builder auto& body) {
    need(engine::immediates_api, "set_immediate");
    return nest(opcode::set_immediate, body);
  }
  constexpr void clear_immediate(task_handle immediate) { add(opcode::clear_immediate, immediate); }
  constexpr void ref_handle(task_handle work) {
    need(engine::process_api, "ref_handle");
    add(opcode::set_referenced, work, 1);
  }
  constexpr void unref_handle(task_handle work) {
    need(engine::process_api, "unref_handle");
    add(opcode::set_referenced, work, 0);
  }
  constexpr void refresh_timer(task_handle timer) {
    need(engine::process_api, "refresh_timer");
    add(opcode::refresh, timer);
  }
  constexpr void next_tick(const is_builder auto& body) {
    need(engine::process_api, "next_tick");
    nest(opcode::next_tick, body);
  }
  constexpr void queue_microtask(const is_builder auto& body) {
    need(engine::queue_microtask_api, "queue_microtask");
    nest(opcode::queue_microtask, body);
  }

  // Promises.

  constexpr task_handle promise_resolve() { return make(add(opcode::promise_resolve)); }
  template <class = void>
  constexpr task_handle promise_reject(text_view message = "rejected", text_view name = "Error") {
    return make(add_error(opcode::promise_reject, {}, message, name));
  }
  constexpr task_handle promise_then(const is_builder auto& body) { return then_do(promise_resolve(), body); }
  /// Within the executor's body, however deep, its own handle or none at all means this very promise.
  constexpr task_handle new_promise(const is_builder auto& executor) {
    return nest(opcode::new_promise, executor);
  }
  constexpr void resolve_promise(task_handle promise = {}) { add(opcode::resolve_promise, settled(promise)); }
  template <class = void>
  constexpr void reject_promise(task_handle promise = {}, text_view message = "rejected",
                                text_view name = "Error") {
    add_error(opcode::reject_promise, settled(promise), message, name);
  }
  constexpr task_handle then_do(task_handle promise, const is_builder auto& body) {
    return nest(opcode::then_do, body, 0, promise);
  }
  constexpr task_handle catch_do(task_handle promise, const is_builder auto& body) {
    return nest(opcode::catch_do, body, 0, promise);
  }
  constexpr task_handle finally_do(task_handle promise, const is_builder auto& body) {
    return nest(opcode::finally_do, body, 0, promise);
  }
  /// Calls an async function with this body, and returns its promise.
  constexpr task_handle async_function(const is_builder auto& body) {
    return nest(opcode::async_function, body);
  }
  /// With no promise, awaits a plain value.
  template <class = void>
  constexpr void await(task_handle promise = {}) {
    if (scope_.code != opcode::async_function) fail("await is only allowed directly in an async_function");
    add(opcode::await, promise);
  }
  template <class = void>
  constexpr void return_promise(task_handle promise) {
    if (scope_.code == opcode::finish) fail("return_promise is only allowed in a callback or a function");
    add(opcode::return_promise, promise);
  }

  // Control.

  template <class = void>
  constexpr void throw_error(text_view message = "thrown", text_view name = "Error") {
    add_error(opcode::throw_error, {}, message, name);
  }
  constexpr void try_catch(const is_builder auto& attempt, const is_builder auto& rescue) {
    const int start = add(opcode::try_block);
    build(attempt, {});
    const int middle = begin_catch(start);
    build(rescue, {});
    built_.code[middle].next = built_.code.size;
  }
  /// Runs the body only when this statement is reached for the `count`th time.
  constexpr void on_run(int count, const is_builder auto& body) {
    const int at = add(opcode::on_run, {}, count);
    built_.code[at].second = built_.counters++;
    build(body, {});
    built_.code[at].next = built_.code.size;
  }
  constexpr task_handle define_function(const is_builder auto& body) {
    return nest(opcode::define_function, body);
  }
  constexpr void call_function(task_handle function) { add(opcode::call_function, function); }

  /// A variable, so that a statement can refer to one that is written later.
  template <class = void>
  constexpr task_handle named(text_view name) {
    const int id = built_.texts.intern(name);
    return {variable_named(id)};
  }
  template <class = void>
  constexpr task_handle let(text_view name, task_handle value) {
    const task_handle variable = named(name);
    built_.code[add(opcode::assign, value)].result = variable.variable;
    built_.variables[variable.variable].is_set = 1;
    return variable;
  }

  /// The names that a `let` in the body sets are the body's own. The others are those of the code around it.
  constexpr void local_block(const is_builder auto& body) {
    const int start = built_.code.size, outer = first_local_;
    first_local_ = built_.variables.size;
    build(body, {});
    const int first = first_local_, end = built_.variables.size;
    first_local_ = outer;
    for (int i = first; i < end; ++i) built_.variables[i].is_out_of_scope = 1;
    for (int at = start; at < built_.code.size; ++at) {
      int& read = built_.code[at].operand;
      if (read < first || built_.variables[read].is_set != 0) continue;
      read = variable_named(built_.variables[read].name);
      mark_read(read);
    }
  }

  // State. A function takes the state and then the arguments, which are copied. It runs when the loop gets
  // there.

  template <is_state State>
  constexpr void with_state(const State& initial) {
    if (built_.states.table != nullptr) return fail("a scenario has one state, so one with_state");
    built_.states.table = new engine::state_space<State>(initial);
  }
  constexpr void update_state(auto update, auto... arguments) {
    use_state<opcode::update_state>(update, arguments...);
  }
  constexpr void if_state(auto test, const is_builder auto& body, auto... arguments) {
    const int at = use_state<opcode::if_state>(test, arguments...);
    build(body, {});
    built_.code[at].next = built_.code.size;
  }
  constexpr void if_state(auto test, const is_builder auto& body, is_builder auto otherwise,
                          auto... arguments) {
    const int at = use_state<opcode::if_state>(test, arguments...);
    build(body, {});
    const int middle = add(opcode::jump);
    built_.code[at].next = built_.code.size;
    build(otherwise, {});
    built_.code[middle].next = built_.code.size;
  }
  constexpr void while_state(auto test, const is_builder auto& body, auto... arguments) {
    const int at = use_state<opcode::if_state>(test, arguments...);
    build(body, {});
    const int back = add(opcode::jump);
    built_.code[back].next = at;
    built_.code[at].next = built_.code.size;
  }
  /// Throws an AssertionError unless the test holds.
  constexpr void assert_state(auto test, text_view message, auto... arguments) {
    const int at = use_state<opcode::if_state>(test, arguments...);
    const int passed = add(opcode::jump);
    built_.code[at].next = add_error(opcode::throw_error, {}, message, "AssertionError");
    built_.code[passed].next = built_.code.size;
  }
  /// Goes on once the test holds, with nothing between the test and the next statement.
  constexpr void await_state(auto test, auto... arguments) {
    if (scope_.code != opcode::async_function)
      fail("await_state is only allowed directly in an async_function");
    use_state<opcode::await_state>(test, arguments...);
  }

  /// What another thread posts, after any delay.
  constexpr void at_any_time(const is_builder auto& body) {
    need(engine::network_api, "at_any_time");
    nest(opcode::at_any_time, body);
  }

  // Node.

  constexpr void read_file(const is_builder auto& body) {
    need(engine::files_api, "read_file");
    nest(opcode::read_file, body);
  }
  constexpr void stat_file(const is_builder auto& body) {
    need(engine::files_api, "stat_file");
    nest(opcode::stat_file, body);
  }
  constexpr void failed_connection(const is_builder auto& body) {
    need(engine::sockets_api, "failed_connection");
    nest(opcode::failed_connection, body);
  }
  constexpr void socket_close(const is_builder auto& body) {
    need(engine::sockets_api, "socket_close");
    nest(opcode::socket_close, body);
  }
  constexpr void server_close(const is_builder auto& body) {
    need(engine::sockets_api, "server_close");
    nest(opcode::server_close, body);
  }
  constexpr void process_on(text_view event, const is_builder auto& body) {
    need(engine::process_api, "process_on");
    nest(opcode::process_on, body, process_event(event));
  }
  constexpr void process_exit(int code = 0) {
    need(engine::process_api, "process_exit");
    add(opcode::process_exit, {}, code);
  }

  // Messages and browsers.

  constexpr void post_message(const is_builder auto& body) {
    need(engine::messages_api, "post_message");
    nest(opcode::post_message, body);
  }
  constexpr void http_response(const is_builder auto& body) {
    need(engine::dom_api, "http_response");
    nest(opcode::http_response, body);
  }
  constexpr task_handle request_animation_frame(const is_builder auto& body) {
    need(engine::dom_api, "request_animation_frame");
    return nest(opcode::request_animation_frame, body);
  }
  constexpr void cancel_animation_frame(task_handle request) { add(opcode::cancel_animation_frame, request); }
  constexpr void request_idle_callback(const is_builder auto& body) {
    need(engine::dom_api, "request_idle_callback");
    nest(opcode::request_idle_callback, body);
  }
  constexpr task_handle mutation_observer(const is_builder auto& body) {
    need(engine::dom_api, "mutation_observer");
    return nest(opcode::mutation_observer, body);
  }
  constexpr void mutate(task_handle observer) { add(opcode::mutate, observer); }
  constexpr void add_event_listener(text_view event, const is_builder auto& body) {
    need(engine::dom_api, "add_event_listener");
    nest(opcode::add_event_listener, body, built_.texts.intern(event));
  }
  template <class = void>
  constexpr void dispatch_event(text_view event) {
    need(engine::dom_api, "dispatch_event");
    add(opcode::dispatch_event, {}, built_.texts.intern(event));
  }
  template <class = void>
  constexpr void user_event(text_view event) {
    need(engine::dom_api, "user_event");
    add(opcode::user_event, {}, built_.texts.intern(event));
  }

  // Hosts and statements of your own.

  /// Queues the body for the host's `phase::queue` of that name.
  constexpr void post_to(text_view phase, const is_builder auto& body) {
    nest(opcode::post_to, body, built_.texts.intern(phase));
  }

  /// Makes every query about this scenario an error with this message.
  constexpr void fail(text_view message) {
    if (built_.refusal.message == none)
      built_.refusal = {engine::problem_kind::bad_input, built_.texts.intern(message)};
  }

  /// The scenario that `main` builds, or a refusal if that takes more than `most_steps`.
  static constexpr engine::scenario lower(const is_builder auto& main,
                                          long long most_steps = engine::unbounded) {
    task_list list;
    list.most_steps_ = most_steps;
    list.call(main, {});
    if (list.has_pointers_ && list.steps() <= most_steps) list.build_again_to_compare(main);
    return list.finish();
  }

 private:
  static constexpr long long steps_of_an_instruction = 56, steps_of_a_function = 250;

  struct scope {
    opcode code = opcode::finish;  // of the statement whose body this is
    int executor = none;           // the variable of the innermost new_promise
  };

  template <class Part>
  static constexpr void append(engine::text& line, const Part& part) {
    if constexpr (requires { part.data(); }) {
      line << text_view{part.data(), static_cast<int>(part.size())};
    } else if constexpr (requires(bool* flag) { flag = const_cast<Part*>(&part); }) {
      line << (part ? "true" : "false");
    } else if constexpr (sizeof(Part) > 1 && requires { part % 1; }) {
      line << static_cast<long long>(part);
    } else {
      line << part;
    }
  }

  template <class Body>
  constexpr void build(const Body& body, task_handle self) {
    if constexpr (engine::holds_reference<Body>) {
      static_cast<void>(&engine::refuse_reference<Body>);
    } else if constexpr (engine::holds_pointer<Body> && requires { Body(body); }) {
      if (__builtin_is_constant_evaluated()) return build_with_pointer(body, self);
    }
    call(body, self);
  }

  template <class Body>
  constexpr void call(const Body& body, [[maybe_unused]] task_handle self) {
    if constexpr (requires { body(*this); }) {
      body(*this);
    } else if constexpr (requires { body(*this, self); }) {
      body(*this, self);
    } else {
      static_cast<void>(&engine::refuse_mutable<Body>);
    }
    just_made_ = none;  // what follows a body may run without it
  }

  // Bodies that hold a pointer: engine::body_digest says why their list is built twice.

  struct postponed {
    postponed* older;
    void (*build_and_delete)(postponed*, task_list&);
    engine::body_digest::place place;
    scope outer;
  };

  template <class Body>
  struct postponed_body : postponed {
    Body body;
    task_handle self;

    // The compiler's error shows this name.
    static constexpr void a_body_points_at_a_variable_capture_its_value_or_use_with_state(postponed* base,
                                                                                          task_list& list) {
      const auto* const kept = static_cast<postponed_body*>(base);
      list.call(kept->body, kept->self);
      delete kept;
    }
  };

  template <class Body>
  constexpr void build_with_pointer(const Body& body, task_handle self) {
    has_pointers_ = true;
    const engine::body_digest::place place = digest_.next_child();
    if (postpones_) {
      constexpr auto later =
          postponed_body<Body>::a_body_points_at_a_variable_capture_its_value_or_use_with_state;
      postponed_ = new postponed_body<Body>{{postponed_, later, place, scope_}, body, self};
      return;
    }
    const engine::body_digest::place parent = digest_.switch_to(place, built_.code);
    call(body, self);
    digest_.switch_to(parent, built_.code);
  }

  constexpr void build_again_to_compare(const auto& main) {
    task_list again;
    again.most_steps_ = engine::unbounded;
    again.postpones_ = true;
    again.built_.texts = built_.texts;  // so that equal texts have equal ids
    again.built_.types = built_.types;
    again.call(main, {});
    while (postponed* const newest = again.postponed_) {
      again.postponed_ = newest->older;
      again.scope_ = newest->outer;
      again.digest_.switch_to(newest->place, again.built_.code);
      newest->build_and_delete(newest, again);
    }
    if (again.digest_.finish(again.built_.code) != digest_.finish(built_.code))
      fail(engine::shares_through_pointer);
  }

  constexpr task_handle nest(opcode code, const auto& body, long long number = 0, task_handle operand = {}) {
    if (steps() > most_steps_) return {};
    const int at = add(code, operand, number);
    const task_handle self = make(at);
    just_made_ = none;
    const scope outer = scope_;
    scope_ = {code, code == opcode::new_promise ? self.variable : outer.executor};
    build(body, self);
    scope_ = outer;
    built_.code.push(engine::end_of_body);
    built_.code.items[at].next = built_.code.size;
    just_made_ = self.variable;
    return self;
  }

  constexpr void mark_read(int variable) {
    built_.variables.items[variable].is_read = 1;
    if (variable != just_made_) built_.variables.items[variable].is_read_later = 1;
  }

  constexpr int add(opcode code, task_handle operand = {}, long long number = 0) {
    if (operand.variable != none) mark_read(engine::checked_index(operand.variable, built_.variables.size));
    just_made_ = none;
    return built_.code.push({code, operand.variable, number, none, none, built_.code.size + 1, none});
  }

  constexpr int add_error(opcode code, task_handle operand, text_view message, text_view name) {
    const int at = add(code, operand, built_.texts.intern(message));
    built_.code[at].second = built_.texts.intern(name);
    return at;
  }

  template <opcode Use>
  constexpr int use_state(const auto& function, const auto&... arguments) {
    const int index = engine::add_state_function<Use>(*this, built_.states.table, function, arguments...);
    const int at = add(Use);
    built_.code[at].second = index;
    steps_besides_ += steps_of_a_function;
    return at;
  }

  constexpr int variable_named(int name) {
    for (int i = first_local_; i < built_.variables.size; ++i)
      if (built_.variables.items[i].name == name && built_.variables.items[i].is_out_of_scope == 0) return i;
    return built_.variables.push({name, 0, 0, 0, 0});
  }

  constexpr task_handle make(int at) {
    return {just_made_ = built_.code.items[at].result = built_.variables.push({none, 0, 0, 1, 0})};
  }

  constexpr task_handle settled(task_handle promise) {
    if (promise.variable == none && scope_.executor == none)
      fail("resolve_promise and reject_promise need a promise's name outside new_promise");
    return promise.variable == scope_.executor ? task_handle{} : promise;
  }

  constexpr int begin_catch(int start) {
    const int middle = add(opcode::catch_block);
    built_.code[start].next = middle;
    // A function's body is skipped, and an inner `try` has already claimed its own statements.
    for (int at = start + 1; at < middle;) {
      engine::instruction& each = built_.code[at];
      if (each.on_throw == none) each.on_throw = middle + 1;
      at = each.result != none ? each.next : at + 1;
    }
    return middle;
  }

  constexpr void need(unsigned apis, const char* statement) {
    if ((needed_ & apis) != apis) {
      needed_ |= apis;
      built_.needs.push({apis, statement});
    }
  }

  constexpr int process_event(text_view event) {
    if (event != "beforeExit" && event != "exit" && event != "uncaughtException" &&
        event != "unhandledRejection" && event != "rejectionHandled")
      fail(engine::text{} << "process_on does not know the event " << event);
    return built_.texts.intern(event);
  }

  constexpr void print_type(const engine::type_tag* tag) {
    for (const engine::type_line known : built_.types)
      if (is_same_type(known.tag, tag)) {
        add(opcode::console_log, {}, known.line);
        return;
      }
    // Two types can be spelled alike, as two lambdas are, so the spelling is no key.
    const int line = built_.texts.add_distinct(engine::text{} << "type_c<" << tag->name << '>');
    built_.types.push({line, tag});
    add(opcode::console_log, {}, line);
  }

  constexpr engine::scenario finish() {
    built_.code.push(engine::end_of_body);
    if (built_.states.table != nullptr && steps() <= most_steps_)
      built_.states.table->name_twins(built_, steps_besides_);
    if (steps() > most_steps_) return too_long();
    built_.steps_to_build = steps();
    for (const engine::scenario::variable& each : built_.variables)
      if (each.is_set == 0 && each.is_out_of_scope == 0)
        fail(engine::text{} << "no let statement gives a value to the name " << built_.texts[each.name]);
    return static_cast<engine::scenario&&>(built_);
  }

  constexpr long long steps() const {
    return (steps_of_an_instruction * built_.code.size + steps_besides_) * (has_pointers_ ? 3 : 1);
  }

  static constexpr engine::scenario too_long() {
    engine::scenario refused;
    refused.refusal = {engine::problem_kind::over_limit,
                       refused.texts.intern("the scenario is too long for the compiler's limit on steps")};
    return refused;
  }

  engine::scenario built_{};
  long long most_steps_ = 0;
  long long steps_besides_ = 0;  // for text and for functions of the state
  engine::body_digest digest_;
  postponed* postponed_ = nullptr;  // the newest first
  bool has_pointers_ = false, postpones_ = false;
  scope scope_{};
  int just_made_ = none;  // the variable that the last statement is sure to have set
  int first_local_ = 0;   // of the variables
  unsigned needed_ = 0;
};

}  // namespace tickwise
