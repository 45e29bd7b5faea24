#pragma once

#include <tickwise/scenario/runner.hpp>

namespace tickwise::engine {

/// What each instruction does: a call of the loop or of the API that JavaScript text calls too.
template <class Runner>
struct scenario_actions {
  using runner = Runner;
  using frame = typename Runner::frame;
  using type = typename Runner::type;
  using shared = typename Runner::shared;
  using result = typename Runner::result;
  using step = const typename Runner::instruction&;
  using action = void (*)(Runner&, frame&, step);

  static constexpr void nothing(runner& /*r*/, frame& /*in*/, step /*s*/) {}
  static constexpr void print(runner& r, frame& /*in*/, step s) { r.loop.print(static_cast<int>(s.number)); }
  static constexpr void be_busy(runner& r, frame& /*in*/, step s) { r.loop.clock.work(s.number); }

  static constexpr void start_timer(runner& r, frame& in, step s) {
    const timer_delay delay = to_delay(r.loop.host, static_cast<double>(s.number));
    r.keep(s, type::timer, set_timer(r.loop, runner::later(in), delay, s.code == opcode::set_interval));
  }
  static constexpr void stop_timer(runner& r, frame& /*in*/, step s) {
    if (const int id = r.operand(s, type::timer, "a timer", true); id != none) clear_timer(r.loop, id);
  }
  static constexpr void start_immediate(runner& r, frame& in, step s) {
    r.keep(s, type::immediate, set_immediate(r.loop, runner::later(in)));
  }
  static constexpr void stop_task(runner& r, frame& /*in*/, step s) {
    const int id = s.code == opcode::clear_immediate
                       ? r.operand(s, type::immediate, "an immediate", true)
                       : r.operand(s, type::frame_request, "a frame request", true);
    if (id != none) cancel_task(r.loop, id);
  }
  static constexpr void set_referenced(runner& r, frame& /*in*/, step s) {
    if (const scenario_value& held = r.variables_[s.operand]; held.is == type::immediate) {
      set_task_keeps_alive(r.loop, held.id, s.number != 0);
    } else if (const int id = r.operand(s, type::timer, "a timer or an immediate"); id != none) {
      set_timer_keeps_alive(r.loop, id, s.number != 0);
    }
  }
  static constexpr void refresh(runner& r, frame& /*in*/, step s) {
    if (const int id = r.operand(s, type::timer, "a timer"); id != none) refresh_timer(r.loop, id);
  }
  static constexpr void tick(runner& r, frame& in, step /*s*/) { r.loop.queue_tick(runner::later(in)); }
  static constexpr void job(runner& r, frame& in, step /*s*/) { r.loop.queue_job(runner::later(in)); }

  static constexpr void construct(runner& r, frame& in, step s) {
    const int id = r.promises.create();
    const result ended = r.execute({type::function, in.self.id + 1, id});
    if (ended.threw && r.promises.records[id].state == promise_state::pending) r.settle(id, ended);
    r.keep(s, type::own_promise, id);
  }
  static constexpr result error_at(const frame& in) { return {{type::error, in.self.id}, true}; }
  static constexpr void make_settled(runner& r, frame& in, step s) {
    const int id = r.promises.create();
    r.keep(s, type::promise, id);
    if (s.code == opcode::promise_resolve)
      r.promises.fulfill(r.loop, id, {});
    else
      r.settle(id, error_at(in));
  }
  static constexpr void resolve(runner& r, frame& in, step s) { r.settle_own(in, s, {}); }
  static constexpr void reject(runner& r, frame& in, step s) { r.settle_own(in, s, error_at(in)); }
  static constexpr void on_fulfilled(runner& r, frame& in, step s) { r.react(s, runner::body(in), {}); }
  static constexpr void on_rejected(runner& r, frame& in, step s) { r.react(s, {}, runner::body(in)); }
  static constexpr void on_settled(runner& r, frame& in, step s) {
    r.react(s, runner::body(in, type::finally_handler), runner::body(in, type::finally_handler));
  }
  static constexpr void call_async(runner& r, frame& in, step s) {
    const int id = r.promises.create();
    r.run_async({type::continuation, in.self.id + 1, in.self.executor, id});
    r.keep(s, type::promise, id);
  }
  static constexpr scenario_value promise_in(runner& r, step s) {
    const int id = s.operand == none ? none : r.operand(s, type::promise, "a promise");
    return {id == none ? type::undefined : type::promise, id};
  }
  static constexpr void suspend(runner& r, frame& in, step s) {
    r.promises.await(r, promise_in(r, s), r.suspend(in, in.self.id + 1), 0);
  }
  static constexpr void leave(runner& r, frame& in, step s) {
    in.ended = {promise_in(r, s)};
    in.self.id = runner::stopped;
  }

  static constexpr void raise(runner& /*r*/, frame& in, step /*s*/) { in.ended = error_at(in); }
  static constexpr void enter_block(runner& /*r*/, frame& in, step /*s*/) { ++in.self.id; }
  static constexpr void count_run(runner& r, frame& in, step s) {
    int& count = r.counters_[s.second];
    r.note(shared::counter, s.second, count <= s.number ? access_kind::write : access_kind::read, in.self.id);
    if (count <= s.number) ++count;
    if (count == s.number && count > 0) ++in.self.id;
  }
  static constexpr void define(runner& r, frame& in, step s) { r.variables_[s.result] = runner::body(in); }
  static constexpr void call(runner& r, frame& in, step s) {
    if (r.operand(s, type::function, "a function") == none) return;
    if (const result ended = r.execute(scenario_value{r.variables_[s.operand]}); ended.threw)
      in.ended = ended;
  }
  static constexpr void assign(runner& r, frame& /*in*/, step s) {
    r.variables_[s.result] = r.variables_[s.operand];
  }

  static constexpr void read(runner& r, frame& in, step /*s*/) { read_file(r.loop, runner::later(in)); }
  static constexpr void stat(runner& r, frame& in, step /*s*/) { request_file(r.loop, runner::later(in)); }
  static constexpr void connect(runner& r, frame& in, step /*s*/) {
    fail_connection(r.loop, runner::later(in));
  }
  static constexpr void destroy(runner& r, frame& in, step /*s*/) { close_handle(r.loop, runner::later(in)); }
  static constexpr void stop_server(runner& r, frame& in, step /*s*/) {
    close_server(r.loop, runner::later(in));
  }
  static constexpr void listen(runner& r, frame& in, step /*s*/) {
    r.note(shared::listeners, 0, access_kind::write, in.self.id);
    r.listeners_.push(runner::body(in));
  }
  static constexpr void quit(runner& r, frame& /*in*/, step s) {
    r.loop.set_exit_code(static_cast<int>(s.number));
    exit_process(r);
  }

  static constexpr void message(runner& r, frame& in, step /*s*/) {
    post_to_new_port(r.loop, runner::later(in));
  }
  static constexpr void request(runner& r, frame& in, step /*s*/) {
    await_network(r.loop, runner::later(in));
  }
  static constexpr void animate(runner& r, frame& in, step s) {
    r.keep(s, type::frame_request, request_frame(r.loop, runner::later(in)));
  }
  static constexpr void idle(runner& r, frame& in, step /*s*/) { request_idle(r.loop, runner::later(in)); }
  static constexpr void observe(runner& r, frame& in, step s) {
    r.note(shared::observers, 0, access_kind::write, in.self.id);
    r.keep(s, type::observer, r.observers.create(runner::later(in)));
  }
  static constexpr void mutate(runner& r, frame& /*in*/, step s) {
    if (const int id = r.operand(s, type::observer, "an observer"); id != none)
      r.observers.add_record(r.loop, id, 0);
  }
  static constexpr void fire_now(runner& r, frame& /*in*/, step s) {
    r.fire(opcode::add_event_listener, s.number, false);
  }
  static constexpr void fire_later(runner& r, frame& /*in*/, step s) {
    await_user_input(r.loop, {callback_kind::guest, none, static_cast<int>(s.number)});
  }

  static constexpr void post(runner& r, frame& in, step s) {
    const text_view name = r.scenario_.texts[static_cast<int>(s.number)];
    for (int phase = 0; phase < r.loop.host.phase_count; ++phase) {
      const phase_entry& each = r.loop.host.phases[phase];
      if (each.kind == phase_kind::own_queue && name == each.name) {
        r.loop.queue_task(custom_queue(r.loop, phase), runner::later(in));
        return;
      }
    }
    r.refuse(text{} << host_name(r.loop.host) << " has no phase::queue named " << name);
  }

  static constexpr void from_thread(runner& r, frame& in, step /*s*/) {
    await_other_thread(r.loop, runner::later(in));
  }
  static constexpr void use_state(runner& r, frame& in, step s) {
    r.scenario_.states.table->perform(r, in, s);
  }
  static constexpr void jump(runner& r, frame& in, step s) {
    constexpr int most_rounds = 2'000;
    if (s.next < in.self.id && ++in.rounds > most_rounds)
      r.loop.refuse_over_limit("rounds of while_state with no await between them", most_rounds);
  }

  /// In the order of `opcode`. A table, because Clang charges a step for each case that a switch skips.
  static constexpr action table[] = {
      nothing,      print,          be_busy,   start_timer,  start_timer, stop_timer, start_immediate,
      stop_task,    set_referenced, refresh,   tick,         job,         construct,  make_settled,
      make_settled, resolve,        reject,    on_fulfilled, on_rejected, on_settled, call_async,
      suspend,      leave,          raise,     enter_block,  nothing,     count_run,  define,
      call,         assign,         read,      stat,         connect,     destroy,    stop_server,
      listen,       quit,           message,   request,      animate,     stop_task,  idle,
      observe,      mutate,         listen,    fire_now,     fire_later,  post,       from_thread,
      use_state,    use_state,      use_state, jump};
  static_assert(sizeof table / sizeof *table == static_cast<unsigned>(opcode::jump) + 1);
};

}  // namespace tickwise::engine
