#pragma once

#include <tickwise/js/machine/guest.hpp>

// What V8 says of a value that cannot be called, constructed or iterated.

namespace tickwise::javascript {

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

}  // namespace tickwise::javascript
