#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's Buffer, as far as it only carries UTF-8 text from a file or a socket to `toString`.

namespace tickwise::javascript::hosts {

constexpr value new_buffer(machine& m, value text) { return new_handle(m, "Buffer.prototype", "text", text); }

constexpr value buffer_of(machine& m, const arguments& args) { return new_buffer(m, args[0]); }

/// Text as it comes back from UTF-8, which has U+FFFD for a lone surrogate.
constexpr value well_formed(machine& m, const arguments& args) {
  if (args[0].is != kind::string || m.view(args[0]).length == unit_count(m, args[0])) return args[0];
  const text_view whole = m.view(args[0]);
  if (!m.afford(20LL * whole.length, whole.length)) return {};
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
