#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's Buffer, as far as it only carries UTF-8 text from a file or a socket to `toString`.

namespace tickwise::javascript::hosts {

constexpr value new_buffer(machine& m, value text) { return new_handle(m, "Buffer.prototype", "text", text); }

constexpr value buffer_of(machine& m, const arguments& args) { return new_buffer(m, args[0]); }

constexpr value byte_length(machine& m, const arguments& args) {
  if (args[0].is == kind::string) return integer(m.view(args[0]).length);
  return unknown_of(m, unknown_kind::number);
}

}  // namespace tickwise::javascript::hosts
