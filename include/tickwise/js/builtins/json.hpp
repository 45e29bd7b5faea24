#pragma once

#include <tickwise/js/machine/native.hpp>

// JSON.stringify. Unknown values make the result unknown text, in which the known parts still show.

namespace tickwise::javascript::library {

/// The JSON of a primitive, or undefined for those that have none.
constexpr value json_primitive(machine& m, const arguments& args) {
  const value v = args[0];
  if (v.is == kind::undefined || v.is == kind::symbol) return {};
  if (v.is == kind::bigint) return throw_type_error(m, "Do not know how to serialize a BigInt");
  if (v.is >= kind::real && !number::is_finite(number_of(v))) return m.string("null");
  if (!is_textual(m, v)) return to_text(m, v);
  const bool escapes_surrogates = follows(m, rules::json_escapes_surrogates);
  const text_view source = m.scan(to_shown(m, v), price::character);
  text out;
  out << '"';
  for (const char* at = source.chars; at != source.end();) {
    const int code = next_code_point(at);
    if (code == '"' || code == '\\') {
      out << '\\' << static_cast<char>(code);
    } else if (code >= '\b' && code <= '\r' && code != '\v') {
      out << '\\' << "btnvfr"[code - '\b'];
    } else if (code < ' ' || (escapes_surrogates && is_surrogate(code))) {
      out << "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) out << "0123456789abcdef"[code >> shift & 15];
    } else {
      append_code_point(out, code);
    }
  }
  const value quoted = m.string(out << '"');
  return v.is == kind::unknown ? unknown_text(m, quoted) : quoted;
}

}  // namespace tickwise::javascript::library
