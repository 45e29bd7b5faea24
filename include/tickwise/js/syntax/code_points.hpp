#pragma once

#include <tickwise/support/text.hpp>

// Reading and writing UTF-8 that may hold lone surrogates.

namespace tickwise::javascript {

/// The code point that starts at `at`, which moves past it.
constexpr int next_code_point(const char*& at) {
  const int lead = static_cast<unsigned char>(*at++);
  if (lead < 0x80) return lead;
  int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  int code = lead & 0x3f >> more;
  while (more-- > 0) code = code << 6 | (*at++ & 0x3f);
  return code;
}

constexpr bool is_surrogate(int code) { return code >= 0xd800 && code <= 0xdfff; }

/// The unit that starts at `at`, which moves past it.
constexpr int next_unit(const char*& at) {
  const int lead = static_cast<unsigned char>(*at);
  if (lead < 0x80) return ++at, lead;
  if (lead >= 0xc0 && lead < 0xf0) return next_code_point(at);
  at += 2;
  if (lead < 0xc0) return 0xdc00 | (lead & 0xf) << 6 | (at[-1] & 0x3f);
  return 0xd7c0 + ((lead & 7) << 8 | (at[-1] & 0x3f) << 2 | (*at & 0x30) >> 4);
}

/// Appends a code point or a UTF-16 unit. A low surrogate joins the high one before it.
constexpr void append_code_point(engine::text& out, int code) {
  if (code < 0x80) return static_cast<void>(out.chars.push(static_cast<char>(code)));
  if (code >= 0xdc00 && code < 0xe000 && out.chars.size >= 3) {
    const char* last = out.chars.items + out.chars.size - 3;
    if (last[0] == '\xed' && (last[1] & 0xf0) == 0xa0) {
      code = 0x10000 + ((next_code_point(last) - 0xd800) << 10) + (code - 0xdc00);
      out.chars.size -= 3;
    }
  }
  int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out.chars.push(static_cast<char>(0xff80 >> more | code >> 6 * more));
  while (more-- > 0) out.chars.push(static_cast<char>(0x80 | (code >> 6 * more & 0x3f)));
}

}  // namespace tickwise::javascript
