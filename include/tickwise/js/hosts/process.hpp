#pragma once

#include <tickwise/js/builtins/unknowns.hpp>
#include <tickwise/js/hosts/primitives.hpp>
#include <tickwise/js/hosts/timers.hpp>

// Node's `process`.

namespace tickwise::javascript::hosts {

/// `%exit_code()` reads the code that the program has set, and `%exit_code(code)` sets or withdraws it.
constexpr value exit_code(machine& m, const arguments& args) {
  if (args.count > 0) {
    m.loop.set_exit_code(args[0].ref);
    m.loop.has_exit_code = args[0].is == kind::integer;
  }
  return m.loop.has_exit_code ? integer(m.loop.result.exit_code) : value{};
}
constexpr value unset_exit_code(machine& m, const arguments& /*args*/) {
  return integer(m.loop.unset_exit_code);
}

constexpr value exit_now(machine& m, const arguments& /*args*/) {
  m.loop.unset_exit_code = 0;
  engine::exit_process(guest_of(m));
  return m.stop();
}

/// TriggerUncaughtException in src/node_errors.cc, when the listener itself throws: no 'exit' event follows.
constexpr value fail_in_listener(machine& m, const arguments& args) {
  constexpr int handler_failure = 7;
  engine::record_error(guest_of(m), engine::error_kind::uncaught_error, args[0], m.thrown_site);
  m.loop.set_exit_code(handler_failure);
  m.loop.choices.note_cancellation();
  m.loop.finish();
  return m.stop();
}

/// `%write_line(text, is_open)`. The next output continues an open line.
constexpr value write_line(machine& m, const arguments& args) {
  const value whole = m.open_line.is == kind::string ? concatenate(m, m.open_line, args[0]) : args[0];
  print(m, args[0]);
  m.open_line = args[1].ref != 0 ? whole : value{};
  return value{};
}

/// Browsers, and Node from 19 on, let `now` be called only as a method.
constexpr value performance_method(machine& m, const arguments& args) {
  const bool is_method_call = args.self.is == kind::object && m.objects.items[args.self.ref].builtin != none;
  if (!is_method_call && (m.loop.is_browser() || m.loop.host.version >= 19))
    return throw_misuse(m, "performance.now was called without its object");
  return performance_now(m, args);
}

inline constexpr member process_members[] = {
    {"nextTick", next_tick, 1},
    {"exit", R"js(function (code) {
      if (code !== undefined) %set_exit_code(code);
      %exit_now();
    })js"},
    accessor("exitCode", R"js({get() { return %exit_code(); }, set(code) { %set_exit_code(code); }})js")
        .when(offers<engine::process_api>),
    object_member("stdout", "process.stdout"),
    {"stderr", R"js({__proto__: %builtin('process.stdout'), %events: {__proto__: null}})js"},
    object_member("hrtime", "process.hrtime"),
    {"uptime", "function () { return %performance_now() / 1000; }"},
    {"cwd", "function () { return %unknown_text(); }"},
    {"memoryUsage", "function () { return %unknown_data(); }"},
    {"version", R"js(`v${%node}.${%unknown_text()}`)js"},
    {"platform", "%unknown_text()"},
    {"pid", "%unknown_number()"},
    unnamed_class[0],
    {"argv", "%unknown_data()"},
    {"env", "%unknown_data()"}};

inline constexpr member stdout_members[] = {
    accessor("write", R"js({
      get() { return %write_text; },
      set() { %refuse('replacing the write method of stdout or stderr, which the console would call'); },
    })js"),
    unnamed_class[0],
};

inline constexpr member hrtime_members[] = {{"()", "function (earlier) { return %hrtime(earlier); }"}};

inline constexpr member process_helpers[] = {
    object_member("process"),
    {"exit_code", exit_code},
    {"unset_exit_code", unset_exit_code},
    {"exit_now", exit_now},
    {"fail_in_listener", fail_in_listener},
    {"write_line", write_line},
    {"write_text", R"js(function write(chunk, ...rest) {
      if (typeof chunk !== 'string' && chunk?.%text === undefined) %refuse('writing anything but text');
      if (typeof rest[0] === 'string') %is_decoded(rest[0]);
      const lines = %shown(chunk).split('\n'), open = lines.pop(), done = rest.pop();
      for (const line of lines) %write_line(line, false);
      if (open) %write_line(open, true);
      if (typeof done === 'function') %tick(done);
      return true;
    })js"},
    {"set_exit_code", R"js(function (code) {
      if (code !== undefined && code !== (code | 0)) %refuse('an exit code that is no integer');
      %exit_code(code);
    })js"},
    {"watch_process", R"js(function (type) {
      if (type === 'warning' || type === 'multipleResolves') %refuse(`the '${type}' event of process`);
      if (typeof type === 'string' && type.startsWith('SIG')) %assume('no signal reaches the process');
      %on_host_event(%hear_process);
    })js"},
    // `engine::host_event`: 0 uncaught, 1 unhandled rejection, 2 rejection handled, 3 before exit, 4 exit.
    {"hear_process", R"js(function (event, value, promise) {
      if (event === 0) return %hear_uncaught(value);
      try {
        if (event === 2) return %process.emit('rejectionHandled', promise);
        if (event === 3) return %process.emit('beforeExit', %exit_code() ?? 0);
        if (event === 4) return %hear_exit();
        if (%process.emit('unhandledRejection', value, promise)) return true;
        %process.%is_rejecting = %node >= 15;
        return false;
      } catch (error) {
        %report(error);
        return true;
      }
    })js"},
    // An unsettled top-level await makes the code 13, which listeners are told from Node 22 on.
    {"hear_exit", R"js(function () {
      const code = %exit_code(), unset = %unset_exit_code();
      if (code === undefined && unset !== 0) %exit_code(unset);
      return %process.emit('exit', code ?? (%node >= 22 ? unset : 0));
    })js"},
    {"hear_uncaught", R"js(function (error) {
      const origin = %process.%is_rejecting ? 'unhandledRejection' : 'uncaughtException';
      if (%process.%is_rejecting && !(error instanceof Error)) {
        const reason = %is_object(error) ? %unknown_text() : %brief(error);
        const message = 'This error originated either by throwing inside of an async function without a ' +
          'catch block, or by rejecting a promise which was not handled with .catch(). The promise ' +
          `rejected with the reason "${reason}".`;
        error = %system_error(message, {code: 'ERR_UNHANDLED_REJECTION'});
        error.name = 'UnhandledPromiseRejection';
      }
      %process.%is_rejecting = false;
      try {
        if (%node >= 12) %process.emit('uncaughtExceptionMonitor', error, origin);
        return %process.emit('uncaughtException', error, %node === 11 ? undefined : origin);
      } catch (again) {
        %fail_in_listener(again);
      }
    })js"}};

inline constexpr member performance_members[] = {{"now", performance_method}};
inline constexpr member performance_class[] = {member{unnamed_class[0]}.since(16)};

inline constexpr member process_globals[] = {object_member("process").when(offers<engine::process_api>),
                                             object_member("performance"),
                                             object_member("global", "globalThis")};

inline constexpr builtin process_builtins[] = {{"globalThis", process_globals},
                                               {"process", process_members, "EventEmitter.prototype"},
                                               {"process.stdout", stdout_members, "EventEmitter.prototype"},
                                               {"process.hrtime", hrtime_members},
                                               {"performance", performance_members},
                                               {"performance", performance_class, "EventTarget.prototype"},
                                               {"%", process_helpers}};

}  // namespace tickwise::javascript::hosts
