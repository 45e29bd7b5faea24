#pragma once

#include <tickwise/js/machine/builtin_objects.hpp>
#include <tickwise/js/machine/rules.hpp>
#include <tickwise/js/machine/unknown_values.hpp>

// The errors that the engine itself throws. Each engine words them in its own way, and tickwise knows V8's.

namespace tickwise::javascript {

constexpr bool is_v8(machine& m) {
  if (!m.loop.is_browser()) return true;
  m.loop.note_trait(engine::tells_engines_apart);
  return text_view{m.loop.engine().name} == "chromium";
}

/// The library hears of each new error while `Error.stackTraceLimit` leaves no frames.
constexpr value with_frames(machine& m, value error) {
  if (const value hook = own_value(m, builtin_object(m, "Error"), m.slot_key("on_error"));
      hook.is == kind::object)
    invoke(m, hook, {}, error);
  return error;
}

/// `type` is "TypeError" or another built-in error's name.
constexpr value new_error(machine& m, text_view type, text_view message) {
  const value said = m.string(message);
  const value error = m.new_object(object_kind::error, builtin_object(m, text{} << type << ".prototype").ref);
  m.add_property(error.ref, keys::message, said, not_enumerable);
  return error;
}

/// To the program the message is unknown, unless V8 words it just so.
constexpr value engine_error(machine& m, text_view type, text_view message, bool is_verbatim = true) {
  const value error = new_error(m, type, message);
  if (is_verbatim && !m.loop.is_browser()) return with_frames(m, error);
  const value said = m.properties.back().held;
  m.properties.back().held = {kind::wording, is_verbatim ? said.ref : none};
  m.add_property(error.ref, m.slot_key("said"), said);
  return with_frames(m, error);
}

/// Asking which engine it is makes a search try each of them, so this waits until the message is read.
constexpr value worded(machine& m, value wording) {
  return wording.ref != none && is_v8(m) ? value{kind::string, wording.ref} : unknown_text(m);
}

/// Whether the newest frame is the model of one of a host's functions.
constexpr bool runs_model_of_host(machine& m) {
  if (m.frames.size == 0) return false;
  const int function = m.frames.back().function;
  if ((m.shared.code.functions[function].flags & is_library) == 0) return false;
  const int member_id = m.shared.member_around(function, m.loop.cost.steps);
  return member_id != none && m.shared.is_of_hosts(member_id);
}

/// Where the model trips over a value, the real host may throw something else, or nothing.
constexpr value throw_error(machine& m, text_view type, text_view message, bool is_verbatim = true) {
  if (m.failing) return {};
  if (type == "TypeError" && runs_model_of_host(m))
    return m.refuse_unsupported(text{} << "this use of one of the host's functions (" << message << ')');
  return m.throw_value(engine_error(m, type, message, is_verbatim));
}
constexpr value throw_type_error(machine& m, text_view message) {
  return throw_error(m, "TypeError", message);
}
/// For a message in tickwise's own words.
constexpr value throw_misuse(machine& m, text_view message) {
  return throw_error(m, "TypeError", message, false);
}
constexpr value throw_stack_overflow(machine& m) {
  if (!is_v8(m) && text_view{m.loop.engine().name} == "firefox")
    return m.throw_value(new_error(m, "InternalError", "too much recursion"));
  return throw_error(m, "RangeError", "Maximum call stack size exceeded");
}

}  // namespace tickwise::javascript
