#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's Buffer while it only carries UTF-8 text. See js/library/node/buffer.js.

namespace tickwise::javascript::hosts {

/// A typed array whose ways and view are built-ins, so that none of their code is compiled until it is
/// needed.
constexpr value new_buffer(machine& m, value text) {
  const value made = new_handle(m, "Buffer.prototype", "text", text);
  const value ways = builtin_object(m, "%buffer_ways"), view = new_handle(m, "%buffer_view", "owner", made);
  m.add_property(made.ref, m.slot_key("ways"), ways);
  m.add_property(made.ref, m.slot_key("view"), view);
  m.objects.items[made.ref].flags |= is_typed_array;
  return made;
}

constexpr value buffer_of(machine& m, const arguments& args) { return new_buffer(m, args[0]); }

/// Text as it comes back from UTF-8, which has U+FFFD for a lone surrogate.
constexpr value well_formed(machine& m, const arguments& args) {
  if (args[0].is != kind::string || m.view(args[0]).length == unit_count(m, args[0])) return args[0];
  const text_view whole = m.scan(args[0], price::character);
  text mended;
  for (const char* at = whole.begin(); at != whole.end();) {
    const int code = next_code_point(at);
    append_code_point(mended, is_surrogate(code) ? 0xfffd : code);
  }
  return m.string(mended);
}

constexpr value byte_length(machine& m, const arguments& args) {
  if (args[0].is == kind::string) return integer(m.view(args[0]).length);
  return unknown_of(m, unknown_kind::number);
}

}  // namespace tickwise::javascript::hosts
