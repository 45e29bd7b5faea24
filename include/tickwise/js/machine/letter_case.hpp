#pragma once

#include <tickwise/js/machine/machine.hpp>

namespace tickwise::javascript {

/// A character in upper or lower case. Latin-1 and Russian have simple mappings, and the listed blocks
/// (symbols, CJK, emoji) have no case. Any other is refused.
constexpr int in_case(machine& m, int code, bool upper) {
  const auto within = [&](int first, int last) { return code >= first && code <= last; };
  if (within('A', 'Z') || (within(0xc0, 0xde) && code != 0xd7) || within(0x410, 0x42f))
    return upper ? code : code + 32;
  if (within('a', 'z') || (within(0xe0, 0xfe) && code != 0xf7) || within(0x430, 0x44f))
    return upper ? code - 32 : code;
  if (within(0x400, 0x40f)) return upper ? code : code + 80;
  if (within(0x450, 0x45f)) return upper ? code - 80 : code;
  if ((code <= 0xff && !(upper && (code == 0xb5 || code == 0xdf || code == 0xff))) || within(0x590, 0x109f) ||
      within(0x2000, 0x20ff) || within(0x2190, 0x245f) || within(0x2500, 0x2bff) || within(0x2e00, 0xa63f) ||
      within(0xac00, 0xfaff) || within(0xfe00, 0xff20) || within(0x1f000, 0x3ffff))
    return code;
  text what;
  append_code_point(what << "changing the case of ", code);
  m.refuse_unsupported(what);
  return code;
}

}  // namespace tickwise::javascript
