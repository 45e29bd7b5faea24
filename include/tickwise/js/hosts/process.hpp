#pragma once

#include <tickwise/js/builtins/unknowns.hpp>
#include <tickwise/js/hosts/primitives.hpp>
#include <tickwise/js/hosts/timers.hpp>
#include <tickwise/js/machine/rules.hpp>

// Node's `process`.

namespace tickwise::javascript::hosts {

/// `%exit_code()` reads the code that the program has set, and `%exit_code(code)` sets or withdraws it.
constexpr value exit_code(machine& m, const arguments& args) {
  if (args.count > 0) {
    m.loop.set_exit_code(args[0].ref);
    m.loop.node.has_exit_code = args[0].is == kind::integer;
  }
  m.loop.note_access(engine::surroundings, access_mode::read, m.place());
  return m.loop.node.has_exit_code ? integer(m.loop.result.exit_code) : value{};
}
constexpr value unset_exit_code(machine& m, const arguments& /*args*/) {
  return integer(m.loop.node.unset_exit_code);
}

constexpr value exit_now(machine& m, const arguments& /*args*/) {
  m.loop.node.unset_exit_code = 0;
  engine::exit_process(guest_of(m));
  return m.stop();
}

/// TriggerUncaughtException in src/node_errors.cc, when the listener itself throws: no 'exit' event follows.
constexpr value fail_in_listener(machine& m, const arguments& args) {
  constexpr int handler_failure = 7;
  engine::record_error(guest_of(m), engine::error_kind::uncaught_error, args[0], m.thrown_site);
  m.loop.set_exit_code(handler_failure);
  m.loop.note_cancellation();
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

/// A number that changes whenever anything is printed by the console.
constexpr value output_mark(machine& m, const arguments& /*args*/) {
  return integer(2 * m.loop.result.lines.size + (m.open_line.is == kind::string ? 1 : 0));
}
constexpr value callbacks_so_far(machine& m, const arguments& /*args*/) { return integer(m.loop.callbacks); }

constexpr value rejections_are_fatal(machine& m, const arguments& /*args*/) {
  return boolean(m.loop.host.unhandled_rejection_is_fatal);
}
constexpr value keep_contexts(machine& m, const arguments& /*args*/) {
  m.loop.node.keeps_contexts = true;
  return {};
}
constexpr value node_major(machine& m, const arguments& /*args*/) { return integer(m.loop.host.version); }

constexpr value performance_method(machine& m, const arguments& args) {
  const bool is_method_call = args.self.is == kind::object && m.objects.items[args.self.ref].builtin != none;
  if (is_method_call || !follows(m, rules::now_checks_receiver)) return performance_now(m, args);
  const value error = engine_error(m, "TypeError", "performance.now was called without its object", false);
  if (!m.loop.is_browser()) m.add_property(error.ref, m.key_of("code"), unknown_text(m));
  return m.throw_value(error);
}

}  // namespace tickwise::javascript::hosts
